#pragma once

#include <tuple>

namespace ebertan::core {

template <class... Parts>
std::tuple<Parts...> copy_of(std::tuple<Parts&...> parts);

// A class whose members change in play ties them together in `state()`. Assigning that to one of these copies
// them, and assigning back restores them.
template <class Owner>
using StateOf = decltype(copy_of(std::declval<Owner&>().state()));

} // namespace ebertan::core
