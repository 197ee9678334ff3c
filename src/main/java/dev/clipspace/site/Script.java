package dev.clipspace.site;

import java.util.List;

/** The site's entry points. TeaVM does not split code, so each heavy page is a script of its own. */
enum Script {
    APP("clipspace.js", "dev.clipspace.app.Main"),
    INSPECTOR("clipspace-inspector.js", "dev.clipspace.app.inspect.Main", "inspect"),
    STUDIO("clipspace-studio.js", "dev.clipspace.app.studio.Main", "studio"),
    DOCTOR("clipspace-doctor.js", "dev.clipspace.doctor.Main"),
    PRACTICE("clipspace-practice.js", "dev.clipspace.app.Practice", "practice"),
    FRAME("practice/frame.js", "dev.clipspace.app.playground.frame.FrameMain"),
    ;

    final String file;
    final String mainClass;

    /** The message files that only this script needs, and so brings with it. */
    final List<String> messageAreas;

    Script(String file, String mainClass, String... messageAreas) {
        this.file = file;
        this.mainClass = mainClass;
        this.messageAreas = List.of(messageAreas);
    }
}
