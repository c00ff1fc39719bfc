#pragma once

namespace ebertan::cli {

// From this call on, Ctrl-C or a request to terminate is only noted. A second one ends the program.
void defer_interruptions();

bool is_interrupted();

// Ends the program by the signal that was noted, if any was, so that a shell's loop stops too.
void pass_on_interruption();

} // namespace ebertan::cli
