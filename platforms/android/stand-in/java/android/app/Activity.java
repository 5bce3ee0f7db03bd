package android.app;

import android.content.Context;
import android.content.Intent;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.SurfaceView;
import android.view.View;
import android.widget.FrameLayout;

public class Activity extends Context {
    static final int RESULT_OK = -1;
    SurfaceView view;
    int requestCode;
    private Intent intent;
    private boolean wasCalled;

    /** Android insists that each step of the life cycle reaches this class. */
    void step(Runnable call, Intent latest) {
        intent = intent == null ? latest : intent;
        wasCalled = false;
        call.run();
        if (!wasCalled) {
            throw new IllegalStateException("the Activity did not call its superclass");
        }
    }

    protected void onCreate(Bundle state) { wasCalled = true; }
    protected void onResume() { wasCalled = true; }
    protected void onPause() { wasCalled = true; }
    protected void onDestroy() { wasCalled = true; }
    protected void onNewIntent(Intent sent) {}
    protected void onActivityResult(int request, int result, Intent answer) {}
    public void onBackPressed() { Phone.note("finished"); }

    public boolean dispatchKeyEvent(KeyEvent event) {
        boolean isBack = event.getKeyCode() == KeyEvent.KEYCODE_BACK;
        if (isBack && event.getAction() == KeyEvent.ACTION_UP) {
            onBackPressed();
        }
        return isBack;
    }

    public Intent getIntent() { return intent; }
    public final void setVolumeControlStream(int stream) {}
    public final void runOnUiThread(Runnable task) { Phone.MAIN_QUEUE.add(task); }

    public void setContentView(View content) {
        Phone.checkMainThread();
        view = (SurfaceView) ((FrameLayout) content).child;
    }

    public boolean moveTaskToBack(boolean isAnyActivity) {
        Phone.note("left");
        return true;
    }

    public void startActivity(Intent request) {
        // A note is one line.
        Phone.note(request.action + " " + request.extras.values().toString().replace('\n', ' '));
    }

    public void startActivityForResult(Intent request, int code) {
        requestCode = code;
        startActivity(request);
    }
}
