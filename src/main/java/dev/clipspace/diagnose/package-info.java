/** Why a frame is blank: pure rules from snapshots of draws and calls to findings, in English and Chinese. */
package dev.clipspace.diagnose;
