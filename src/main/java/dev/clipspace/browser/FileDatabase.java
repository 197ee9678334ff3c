package dev.clipspace.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.file.File;

/** One transaction on an IndexedDB store of files, keyed by their names. TeaVM's bindings lack a transaction's end. */
public abstract class FileDatabase implements JSObject {
    /** Makes the transaction's requests. */
    @JSFunctor
    public interface Work extends JSObject {
        void accept(FileDatabase files);
    }

    /** Receives a stored file. */
    @JSFunctor
    public interface OnFile extends JSObject {
        void accept(File file);
    }

    /** The browser is opening the database. */
    public interface Opening extends JSObject {}

    /** Throws, or calls {@code failed}, where storage is blocked. */
    @JSBody(
            params = {"name", "failed"},
            script = "return Object.assign(indexedDB.open(name, 1), {onerror: failed, onupgradeneeded:"
                    + " function (event) { event.target.result.createObjectStore('files'); }});")
    public static native Opening open(String name, TimerHandler failed);

    /** Runs the work, and then exactly one of the other two. */
    @JSBody(
            params = {"opening", "work", "done", "failed"},
            script =
                    "opening.onsuccess = function (event) { work(Object.assign(event.target.result.transaction('files', 'readwrite'),"
                            + " {oncomplete: done, onabort: failed}).objectStore('files')); event.target.result.close(); };")
    public static native void transact(Opening opening, Work work, TimerHandler done, TimerHandler failed);

    @JSBody(
            params = "each",
            script =
                    "this.getAll().onsuccess = function (event) { event.target.result.forEach(function (file) { each(file); }); };")
    public native void forEach(OnFile each);

    public native void put(File file, String name);

    public native void delete(String name);
}
