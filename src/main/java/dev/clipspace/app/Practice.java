package dev.clipspace.app;

import dev.clipspace.app.exercise.ExercisePage;
import dev.clipspace.app.playground.PlaygroundPage;
import dev.clipspace.app.shell.Page;

/** The entry point of {@code clipspace-practice.js}. */
public final class Practice {
    private Practice() {}

    public static void main(String[] args) {
        Page.offer("playground", PlaygroundPage::open);
        Page.offer("exercise", ExercisePage::open);
    }
}
