package dev.clipspace.site;

import java.io.IOException;
import java.nio.file.Path;

final class Assets {
    Assets(Path project, Path web) {}

    void write() throws IOException {}
}
