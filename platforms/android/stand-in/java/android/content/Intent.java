package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.util.HashMap;
import java.util.Map;

public class Intent {
    public final String action;
    public final Map<String, Object> extras = new HashMap<>();
    private Uri data;

    public static Intent createChooser(Intent target, CharSequence title) { return target; }

    public Intent(String action) { this.action = action; }
    public Intent addCategory(String category) { return this; }
    public Intent setType(String type) { return this; }
    public Intent setData(Uri address) { data = address; return this; }
    public Intent putExtra(String name, String value) { extras.put(name, value); return this; }
    public int getFlags() { return 0; }
    public String getDataString() { return data == null ? null : data.toString(); }
    public Parcelable getParcelableExtra(String name) { return (Parcelable) extras.get(name); }
    public CharSequence getCharSequenceExtra(String name) { return (CharSequence) extras.get(name); }
}
