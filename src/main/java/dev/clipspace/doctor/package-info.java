/** Watches a real context, takes snapshots of its draws, and replays them out of sight. Start at {@link dev.clipspace.doctor.Doctor}. */
package dev.clipspace.doctor;
