#include "command/browser.hpp"

#include "output/text.hpp"

#include <windows.h>

#include <shellapi.h>

namespace ebertan::studio {

void open_in_browser(std::string address) {
    constexpr INT_PTR last_failure = 32;
    if (reinterpret_cast<INT_PTR>(
            ShellExecuteA(nullptr, "open", address.c_str(), nullptr, nullptr, SW_SHOWNORMAL)) <= last_failure) {
        cli::complain("warning: no browser could be started; open the address yourself");
    }
}

} // namespace ebertan::studio
