#pragma once

#include <string>

namespace ebertan::studio {

// Asks the desktop to show it, and does not wait. A failure is only a warning.
void open_in_browser(std::string address);

} // namespace ebertan::studio
