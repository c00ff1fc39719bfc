// The yard, and who is in it. Nothing comes from the disk.
#pragma once

#include <ebertan/ebertan.hpp>

#include <vector>

void load_level(ebertan::World& world);

// Where a mark of the yard's plan is: 'R' for a rack of bolts, '$' for the jewel, and so on.
std::vector<ebertan::Cell> cells_marked(char mark);
