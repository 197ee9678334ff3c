package dev.clipspace.lessons;

/** The sample pictures. A learner can put one of their own in the place of each. */
public enum Picture {
    LETTER("letter.png"),
    SHAPES("shapes.png");

    private final String file;

    Picture(String file) {
        this.file = file;
    }

    public String file() {
        return file;
    }
}
