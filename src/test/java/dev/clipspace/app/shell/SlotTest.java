package dev.clipspace.app.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SlotTest {
    private static final class Memory implements Store {
        final Map<String, String> texts = new TreeMap<>();
        int room = Integer.MAX_VALUE;

        @Override
        public Optional<String> read(String key) {
            return Optional.ofNullable(texts.get(key));
        }

        @Override
        public boolean write(String key, String text) {
            boolean fits = texts.containsKey(key) || texts.size() < room;
            if (fits) {
                texts.put(key, text);
            }
            return fits;
        }

        @Override
        public void remove(String key) {
            texts.remove(key);
        }

        @Override
        public List<String> keysStartingWith(String prefix) {
            return texts.keySet().stream().filter(key -> key.startsWith(prefix)).toList();
        }
    }

    @Test
    void aPageOverwritesItsOwnWork() {
        Memory store = new Memory();
        store.write("work", "yesterday");
        Slot slot = new Slot(store, "work");
        slot.load();
        slot.save("one");
        slot.save("two");
        assertEquals(Map.of("work", "two"), store.texts);
    }

    @Test
    void whatItDisownedIsSetAsideAndComesBackWithoutACopy() {
        Memory store = new Memory();
        store.write("work", "newer format");
        Slot slot = new Slot(store, "work");
        slot.load();
        slot.disown();
        slot.clear();
        slot.save("mine");
        assertEquals(Optional.of("newer format"), store.read(slot.keysSetAside().get(0)));
        slot.save("newer format");
        assertEquals(List.of(), slot.keysSetAside());
    }

    @Test
    void withNoRoomToSetAsideTheSaveFailsAndNothingIsLost() {
        Memory store = new Memory();
        store.write("work", "theirs");
        store.room = 1;
        assertFalse(new Slot(store, "work").save("mine"));
        assertEquals(Map.of("work", "theirs"), store.texts);
    }

    @Test
    void versionsWithOneHashAreBothKept() {
        Memory store = new Memory();
        for (String text : List.of("Aa", "BB", "last")) {
            new Slot(store, "work").save(text);
        }
        assertEquals(3, store.texts.size());
    }

    @Property(seed = "3")
    void theLatestWorkOfEveryTabSurvives(@ForAll List<@IntRange(max = 2) Integer> turns) {
        Memory store = new Memory();
        List<Slot> tabs = List.of(new Slot(store, "work"), new Slot(store, "work"), new Slot(store, "work"));
        Map<Integer, String> latest = new TreeMap<>();
        for (int i = 0; i < turns.size(); i++) {
            latest.put(turns.get(i), "save " + i);
            assertTrue(tabs.get(turns.get(i)).save("save " + i));
        }
        assertTrue(store.texts.values().containsAll(latest.values()));
    }
}
