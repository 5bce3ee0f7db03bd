<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask android` adds the version and the SDK levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.nazobako">
    <uses-feature android:glEsVersion="0x00020000" android:required="true" />
    <!-- For a ranking server, which on a local network is plain HTTP. -->
    <uses-permission android:name="android.permission.INTERNET" />

    <application
        android:appCategory="game"
        android:extractNativeLibs="false"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:theme="@style/Game"
        android:usesCleartextTraffic="true">
        <!-- A change that is not listed, such as of language, restarts the process. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:stateNotNeeded="true"
            android:windowSoftInputMode="stateAlwaysHidden">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <!-- Open with and Share. Android knows no type for most level files. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/*" />
                <data android:mimeType="application/gzip" />
                <data android:mimeType="application/json" />
                <data android:mimeType="application/octet-stream" />
                <data android:mimeType="application/x-gzip" />
                <data android:mimeType="application/xml" />
                <data android:mimeType="application/zip" />
                <data android:mimeType="image/png" />
            </intent-filter>
            <!-- A level code, a challenge and a daily's code are links in themselves. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.BROWSABLE" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="stamp" />
                <data android:scheme="pegs" />
                <data android:scheme="nonogram" />
                <data android:scheme="sokoban" />
                <data android:scheme="daily" />
            </intent-filter>
        </activity>
    </application>
</manifest>
