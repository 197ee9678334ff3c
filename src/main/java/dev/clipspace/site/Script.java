package dev.clipspace.site;

/** The site's entry points. TeaVM does not split code, so each heavy page is a script of its own. */
enum Script {
    APP("clipspace.js", "dev.clipspace.app.Main"),
    INSPECTOR("clipspace-inspector.js", "dev.clipspace.app.inspect.Main"),
    STUDIO("clipspace-studio.js", "dev.clipspace.app.studio.Main"),
    DOCTOR("clipspace-doctor.js", "dev.clipspace.doctor.Main"),
    PRACTICE("clipspace-practice.js", "dev.clipspace.app.Practice"),
    FRAME("practice/frame.js", "dev.clipspace.app.playground.frame.FrameMain"),
    ;

    final String file;
    final String mainClass;

    Script(String file, String mainClass) {
        this.file = file;
        this.mainClass = mainClass;
    }
}
