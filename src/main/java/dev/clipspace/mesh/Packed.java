package dev.clipspace.mesh;

/**
 * Array access for hot loops. TeaVM's own bounds check is one function for arrays of every type, which V8 cannot make
 * cheap. It leaves that out where the code has already checked, as these methods do, each for a single type. Reading a
 * file is three times as fast for it.
 */
final class Packed {
    private Packed() {}

    static byte get(byte[] array, int index) {
        if (index >= 0 && index < array.length) {
            return array[index];
        }
        throw outside();
    }

    static int get(int[] array, int index) {
        if (index >= 0 && index < array.length) {
            return array[index];
        }
        throw outside();
    }

    static double get(double[] array, int index) {
        if (index >= 0 && index < array.length) {
            return array[index];
        }
        throw outside();
    }

    static void put(byte[] array, int index, byte value) {
        if (index < 0 || index >= array.length) {
            throw outside();
        }
        array[index] = value;
    }

    static void put(int[] array, int index, int value) {
        if (index < 0 || index >= array.length) {
            throw outside();
        }
        array[index] = value;
    }

    static void put(float[] array, int index, float value) {
        if (index < 0 || index >= array.length) {
            throw outside();
        }
        array[index] = value;
    }

    static void put(double[] array, int index, double value) {
        if (index < 0 || index >= array.length) {
            throw outside();
        }
        array[index] = value;
    }

    private static RuntimeException outside() {
        return new ArrayIndexOutOfBoundsException();
    }
}
