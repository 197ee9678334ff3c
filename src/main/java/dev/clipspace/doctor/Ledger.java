package dev.clipspace.doctor;

/** All that is known of one context's objects, from its creation or its last restoration. */
final class Ledger {
    final Context context;
    final Buffers buffers;
    final Textures textures;
    final Programs programs;
    final Faults faults = new Faults();
    final Leaks leaks = new Leaks();

    Ledger(Context context) {
        this.context = context;
        buffers = new Buffers(context);
        textures = new Textures(context);
        programs = new Programs(context.gl);
    }
}
