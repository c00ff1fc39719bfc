#include "maps/map_files.hpp"

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

TEST_CASE("PGM is read as text and as 8 or 16 bits, with comments") {
    const HeightMap text = map_of("P2 # a hill\r\n3 1\r\n#\r\n9\r\n0 4#top\n9");
    CHECK(text.width == 3);
    CHECK(text.full_scale == 9);
    CHECK(text.samples == Samples{0, 4, 9});
    CHECK(map_of("P5\n# c\n3 1\n255\n\n#\xFF").samples == Samples{10, 35, 255});
    CHECK(map_of("P5\r\n2 1\r\n255\r\n\1\2").samples == Samples{1, 2});
    CHECK(map_of("P5 1 2 65535\n\x01\x02\xFF\xFE").samples == Samples{258, 65534});
}

TEST_CASE("a PGM that disagrees with its header is refused") {
    CHECK(contains(fault_of("P2 2 2 9 1 2 3"), "ends before the 2 by 2 samples"));
    CHECK(contains(fault_of("P2 1 1 9 1 2"), "holds more than the 1 by 1 samples"));
    CHECK(contains(fault_of("P2 2 1 9\n1\n10"), R"(map:3: the sample "10" is out of range)"));
    CHECK(contains(fault_of("P2 2"), "ends before the depth"));
    CHECK(contains(fault_of("P2 0 1 9"), "each side must be from 1 to 16384"));
    CHECK(contains(fault_of("P5 10000 10000 255\nabc"), "ends before the 10000 by 10000 samples"));
    CHECK(contains(fault_of("P5 1 1 255\nab"), "holds more than"));
    CHECK(contains(fault_of("P5 1 1 9\na"), "the sample 97 is above the declared largest, 9"));
    CHECK(contains(fault_of("GIF89a"), "not a height map; the formats are PNG, BMP, raw, PGM"));
}

TEST_CASE("a Moving AI grid is level where it can be walked, and has no ground elsewhere") {
    for (const std::string_view text : {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.",
                                        "type octile\r\nwidth 4\r\nheight 2\r\nmap\r\n.GS@\r\nOTW.\r\n\r\n"}) {
        const HeightMap map = map_of(text);
        CHECK(map.width == 4);
        CHECK(comparable(map.samples) == Samples{0, 0, 0, -1, -1, -1, -1, 0});
    }
    const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
    CHECK(contains(fault_of(header + "..\n.x\n"), R"(map:6: unknown tile "x" in column 2)"));
    CHECK(contains(fault_of(header + "...\n..\n"), "map:5: this row has 3 cells, but the width is 2"));
    CHECK(contains(fault_of(header + "..\n"), "map:5: the file ends after 1 of its 2 rows"));
    CHECK(contains(fault_of(header + "..\n..\n..\n"), "map:7: the file holds more than the 2 rows"));
    CHECK(contains(fault_of("type octile\nheight -2\n"), R"(map:2: the height "-2" is out of range)"));
    CHECK(contains(fault_of("type octile\nheight 2\n"), "map:3: expected"));
}

TEST_CASE("an ESRI grid gives its heights as they are, and its cell size, however it is laid out") {
    for (const std::string_view text :
         {"ncols 3\nnrows 2\nxllcorner 5\nyllcorner -7.5\ncellsize 2.5\nNODATA_value 0\n1701.278 0 -3\n4 5 6\n",
          "\xEF\xBB\xBFNROWS\t2\r\nNCOLS\t3\r\nXLLCENTER 5\r\nYLLCENTER 1e7\r\nCellSize 2.5\r\n1701.278 "
          "-9999\r\n-3 4 5\r\n6",
          "ncols 3\nnrows 2\ndx 2,5\ndy 2,5\nnodata_value -9999,9\n1701,278 -9999,900390625 -3,000 4 5 6\n",
          "ncols 3\nnrows 2\ncellsize 2.5\nNODATA_value nan\n1.701278e3 -NaN -3 4 5 6\n",
          "ncols 3\nnrows 2\ncellsize 2.5\nNODATA_value -3.4028234663852886e+38\n1701.278 -3.40282e+38 -3 4 5 "
          "6\n"}) {
        CAPTURE(std::string(text));
        const HeightMap map = map_of(text);
        CHECK(map.width == 3);
        CHECK(map.full_scale == 1);
        CHECK(map.cell_size.value_or(0) == 2.5F);
        CHECK(comparable(map.samples) == Samples{1701.278F, -1, -3, 4, 5, 6});
    }
    CHECK(comparable(map_of("ncols 2 nrows 1 nan -9999").samples) == Samples{-1, -1});
    CHECK(map_of("ncols 1 nrows 1 nodata_value 0 -9999").samples == Samples{-9999});
}

TEST_CASE("an ESRI grid's marks of no data are known however a tool prints them") {
    const std::vector<std::pair<std::string, std::string>> marks{
        {"-3.4e+38", "-3.4028234663852885981e+38"},
        {"-3.40282346639e+038", "-3.402823e+038"},
        {"-9999", "-3.4e38"},
        {"1.70141e+38", "1.701410009187828e+38"},
        {"-1.79769313486232e+308", "-1.7976931348623157e+308"},
        {"-2.14748e+09", "-2147483648"},
        {"-99999.99", "-100000"},
        {"-1.#QNAN", "-1.#IND00"},
        {"-nan(ind)", "-nan(ind)"},
        {"-inf", "-Inf"},
        {"NA", "NA"},
        {"-9999", "null"},
        {"*", "*"}};
    for (const auto& [declared, printed] : marks) {
        std::string text = "ncols 2\nnrows 1\nNODATA_value ";
        text.append(declared).append("\n").append(printed).append(" 7\n");
        CAPTURE(text);
        CHECK(comparable(map_of(text).samples) == Samples{-1, 7});
    }
}

TEST_CASE("an ESRI grid's cells become squares of the same area, and its degrees metres") {
    const auto size_by = [](const std::string& header) {
        return map_of("ncols 1 nrows 1 " + header + " 5").cell_size.value_or(0);
    };
    CHECK(size_by("dx 4 dy 9") == 6);
    // A second of arc is 30.9 m from north to south, and half that from west to east at 60 degrees north.
    CHECK(size_by("xllcorner 6 yllcorner 60 dx 0.000555556 dy 0.000277778") ==
          doctest::Approx(30.9).epsilon(0.001));
    CHECK(size_by("xllcorner -78 yllcorner 0 cellsize 0.000833333") == doctest::Approx(92.7).epsilon(0.001));
    CHECK(size_by("xllcorner 0 yllcorner 0 cellsize 0.005") == 0.005F);
    CHECK(size_by("xllcorner 559705 yllcorner 4380220 cellsize 0.005") == 0.005F);
}

TEST_CASE("a faulty ESRI grid is refused with the line and the cause") {
    const std::string header = "ncols 2\nnrows 2\n";
    CHECK(contains(fault_of(header + "10 20\n30\n"), "ends before the 2 by 2 samples"));
    CHECK(contains(fault_of(header + "1 2\n3 4 5"), "holds more than the 2 by 2 samples"));
    CHECK(contains(fault_of(header + "1 2\n3 4m"), R"(map:4: the height "4m" is not a number)"));
    CHECK(contains(fault_of(header + "1 2\n3 -2147483648"), "declare it as NODATA_value"));
    CHECK(contains(fault_of(header + "celsize 1\n"),
                   R"(map:3: unknown key "celsize"; did you mean "cellsize"?)"));
    CHECK(contains(fault_of(header + "NCOLS 2\n"), R"(map:3: the key "ncols" is repeated)"));
    CHECK(contains(fault_of(header + "cellsize 0\n"), R"(map:3: cellsize "0" is out of range)"));
    CHECK(contains(fault_of("ncols 2\n1 2"), R"(the header lacks "nrows")"));
}

TEST_CASE("a zero byte does not cut an error short") {
    const std::string zero(1, '\0');
    CHECK(fault_of("ncols 2 nrows 1\n1 2" + zero + "3") == R"(map:2: the height "2\x003" is not a number)");
    CHECK(contains(fault_of("ncols 2 nro" + zero + "ws 1"), R"(map:1: unknown key "nro\x00ws"; )"));
    CHECK(fault_of("P2 1 1 9 " + zero).ends_with(R"("\x00" is not a number)"));
}

TEST_CASE("a map that is text may be UTF-16, as a Windows shell writes it") {
    for (const std::string_view text : {"P2 2 1 9\r\n4 5", "ncols 2 nrows 1 cellsize 1\r\n4 5"}) {
        std::string wide = "\xFF\xFE";
        for (const char letter : text) {
            wide += {letter, '\0'};
        }
        CHECK(map_of(wide).samples == Samples{4, 5});
    }
}
