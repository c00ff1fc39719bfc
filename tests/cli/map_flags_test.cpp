#include "shell.hpp"

using namespace ebertan::test;

TEST_CASE_FIXTURE(Shell, "map and path read a raw file as their flags say") {
    folder.write("hill.bin", "<a<b<c");
    CHECK(ask("map hill.bin --raw-width 3 --raw-bits 8 --at 0,1")["at"] == int{'b'});
    CHECK(ask("map hill.bin --raw-depth 1 --raw-byte-order big --at 2,0")["at"] == '<' * 256 + 'c');
    CHECK(ask("path hill.bin --raw-width 6 --raw-depth 1 --from 0,0 --to 5,0")["cost"] == 5);
    expect_failure("map hill.bin --raw-width 3", 1, "--raw-bits");
    expect_failure("map hill.bin --raw-bits 12", 2, "--raw-bits takes 8, 16, 32 or 64");
    folder.write("pit.r16", "\xFE\xFF");
    CHECK(ask("map pit.r16 --raw-type signed")["min"] == -2);
    expect_failure("map meadow.pgm --channel red", 1, "a channel is chosen, but this file is PGM");

    scene("");
    expect_failure("map scene.xml --channel red", 2, "are for a map file");
    expect_failure("path scene.xml --raw-bits 8 --from 0,0 --to 1,1", 2, "are for a map file");
}

TEST_CASE_FIXTURE(Shell, "a byte order that looks wrong is refused, unless it is given") {
    std::string ramp;
    for (int cell = 0; cell < 64 * 64; ++cell) {
        const int height = (cell % 64 + cell / 64) * 99;
        ramp += {static_cast<char>(height / 256), static_cast<char>(height % 256)};
    }
    folder.write("ramp.r16", ramp);
    expect_failure("map ramp.r16", 1, "--raw-byte-order big");
    CHECK(ask("map ramp.r16 --raw-byte-order big --at 1,0")["at"] == 99);
    CHECK(ask("map ramp.r16 --raw-byte-order little --at 1,0")["at"] == 99 * 256);
}

TEST_CASE_FIXTURE(Shell, "map gives the cell size that a file states") {
    folder.write("survey.asc", "ncols 2 nrows 1 cellsize 30 -9999 12.5");
    CHECK(ask("map survey.asc --at 0,0") ==
          json::parse(R"({"width": 2, "depth": 1, "min": 12.5, "max": 12.5, "cell_size": 30, "at": null})"));
}
