#include "drawing_board.hpp"
#include "formats/tiled/tiled_layer_data.hpp"

#include <algorithm>
#include <numeric>

#include <doctest/doctest.h>
#include <zlib.h>

using namespace ebertan::core;
using namespace ebertan::test;

namespace {

std::string base64_layer(const std::string& text, const std::string& compression) {
    return "<layer><data encoding='base64' compression='" + compression + "'>\n " + text + "\n</data></layer>";
}

std::string zipped_zeros_layer(size_t count) {
    const std::vector<Bytef> zeros(count);
    uLongf size = compressBound(count);
    std::vector<Bytef> bytes(size + 2);
    REQUIRE(compress(bytes.data(), &size, zeros.data(), count) == Z_OK);
    std::string text;
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        const unsigned pair = bytes[bit / 8] * 256U + bytes[bit / 8 + 1];
        text +=
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[pair >> (10 - bit % 8) & 63U];
    }
    return base64_layer(text, "zlib");
}

} // namespace

TEST_CASE_FIXTURE(DrawingBoard,
                  "every encoding of a layer gives the same kinds, however its tiles are flipped") {
    for (const std::string& form :
         {layer("\n1,2147483650,0,\n3,1610612737,4026531842\n"),
          std::string("<layer><data><tile gid='1'/><tile gid='2147483650'/><tile/><tile gid='3'/>"
                      "<tile gid='1610612737'/><tile gid='4026531842'/></data></layer>"),
          base64_layer("AQAAAAIAAIAAAAAAAwAAAAEAAGACAADw", ""),
          base64_layer("eJxjZGBgYGJgaABSDMxAzMjAkADkfwAAC9wB2g==", "zlib"),
          base64_layer("H4sIAAAAAAACA2NkYGBgYmBoAFIMzEDMyMCQAOR/AADXjRRnGAAAAA==", "gzip"),
          base64_layer("KLUv/SAYwQAAAQAAAAIAAIAAAAAAAwAAAAEAAGACAADw", "zstd")}) {
        CHECK(kinds(form) == "wfppwf");
    }
}

TEST_CASE_FIXTURE(DrawingBoard, "an upper tile covers a lower one if it has a kind, even on a hidden layer") {
    CHECK(kinds(layer("1,1,1,1,1,1") + "<group visible='0'>" + layer("2,3,0,0,0,2", "visible='0'") +
                "</group>") == "fwwwwf");
}

TEST_CASE_FIXTURE(DrawingBoard, "the offsets of a layer and its groups add up, to the nearest cell") {
    CHECK(kinds("<group offsetx='7'><group offsety='7'>" + layer("1,2,1,2,2,2", "offsetx='7'") +
                "</group></group>") == "ppppwf");
    CHECK(kinds(layer("1,2,1,2,2,2", "offsetx='-16' offsety='3'")) == "fwpffp");
}

TEST_CASE_FIXTURE(DrawingBoard, "what Tiled passes over is passed over, with a warning only for a typo") {
    const std::string water = "1,1,1,1,1,1";
    const std::vector<std::pair<std::string, std::string>> typos{
        {"<objectgrop/>", R"(unknown element "objectgrop"; did you mean "objectgroup"?)"},
        {"<objectgroup><objet/></objectgroup>", R"(unknown element "objet"; did you mean "object"?)"},
        {layer(water, "ofsetx='16'"), R"(unknown attribute "ofsetx"; did you mean "offsetx"?)"}};
    for (const auto& [layers, cause] : typos) {
        CHECK(kinds(layer(water) + layers) == "wwwwww");
        CHECK(warnings() == "level.tmx:1: " + cause + '\n');
    }
    CHECK(kinds(layer(water, "sparkle='1' uid='7'", "<notes><layer/></notes>")) == "wwwwww");
    CHECK(warnings() == "");
}

TEST_CASE_FIXTURE(DrawingBoard, "how a layer is drawn changes no cell") {
    grid += " renderorder='left-up' parallaxoriginx='32'";
    CHECK(kinds(layer("1,2,0,0,0,1", "x='0' y='0' parallaxx='0.5' opacity='0' tintcolor='#ff0000' locked='1'") +
                "<imagelayer offsetx='16'><image source='sky.png'/></imagelayer>") == "wfpppw");
}

TEST_CASE_FIXTURE(DrawingBoard, "tiles may name 255 terrain kinds") {
    const std::string refusal = "the tiles name more than 255 terrain kinds";
    const auto kind = [](int number) {
        return "<group>" + properties(property("terrain", 'k' + std::to_string(number))) + "</group>";
    };
    std::string groups;
    for (int number = 1; number <= 255; ++number) {
        groups += kind(number);
        map_children += number <= 253 ? "<Terrain name='k" + std::to_string(number) + "'/>" : "";
    }
    CHECK_FALSE(contains(kinds(groups), refusal));
    CHECK(contains(kinds(groups + kind(256)), refusal));
}

TEST_CASE_FIXTURE(DrawingBoard, "a layer may give all its tiles a kind, or be left to the game") {
    CHECK(kinds(layer("1,3,0,0,0,0", "", properties(property("terrain", "forest"))) + "<group>" +
                properties(property("ebertan", "false", "bool")) + layer("1,1,1,1,1,99") + "</group>") ==
          "ffpppp");
}

TEST_CASE_FIXTURE(DrawingBoard, "an embedded tileset numbers its tiles from its own start") {
    CHECK(kinds("<tileset firstgid='10' tilecount='2'><tile id='7' type='forest'/></tileset>" +
                layer("1,10,11,17,0,0")) == "wppfpp");
}

TEST_CASE_FIXTURE(DrawingBoard, "stale numbers, counts and sizes mean what they do in Tiled") {
    CHECK(kinds(layer("1,1,1,1,1,1") + layer("2,0,0,0,99,0")) == "fwwwww");
    CHECK(kinds(layer("99,0,0,0,0,1", "", properties(property("terrain", "forest")))) == "fppppf");
    CHECK(kinds(layer("1,2,2,1", "width='2' height='2'")) == "wfpfwp");
    CHECK(kinds(layer("1,2,1,2", "width='4' height='1' x='1' y='1'")) == "ppppwf");
    CHECK(kinds("<layer/><layer><data encoding='csv'/></layer>" + layer("1,0,0,0,0,0")) == "wppppp");
    CHECK(kinds("<tileset firstgid='9' tilecount='0'/><tileset firstgid='9' tilecount='1'><tile id='0' "
                "type='water'/>"
                "<tile id='0' type='forest'/><tile id='5' type='water'/></tileset>" +
                layer("9,14,0,0,0,0")) == "fwpppp");
    CHECK(warnings() == "");
}

TEST_CASE_FIXTURE(DrawingBoard, "a missing tileset is an error only where it might give a kind") {
    const std::string gone = "<tileset firstgid='9' source='gone.tsx'/>";
    CHECK(kinds(gone + layer("1,0,0,0,0,0")) == "wppppp");
    CHECK(kinds(gone + layer("9,0,0,0,0,0", "", properties(property("terrain", "forest")))) == "fppppp");
    CHECK(kinds(gone + layer("9,0,0,0,0,0")).starts_with(R"(level.tmx:1: unknown tileset file "gone.tsx")"));
    CHECK(errors_of("<Map tiled='level.tmx'/>") == "");
}

TEST_CASE_FIXTURE(DrawingBoard,
                  "a tile's class is the game's own unless the scenario has a kind of that name") {
    const std::string coins = "<tileset firstgid='9'><tile id='0' type='Coin'/></tileset>";
    CHECK(kinds(coins + layer("1,1,0,0,0,0") + layer("9,0,9,0,0,0")) == "wwpppp");
    CHECK(warnings() == "");
    CHECK(contains(kinds(layer("1,0,0,0,0,0", "", properties(property("terrain", "lava")))),
                   R"(level.tmx:1: unknown terrain kind "lava")"));
    CHECK(errors_of("<Map tiled='level.tmx'/>") == "");
    CHECK(contains(warnings(), "the scenario has no <Terrain>"));
}

TEST_CASE_FIXTURE(DrawingBoard,
                  "an infinite map reaches as far as its tiles, and its objects move with its corner") {
    grid = "width='30' height='20' infinite='1'";
    const auto chunk = [](const std::string& place, const std::string& csv) {
        return "<chunk " + place + " width='2' height='2'>" + csv + "</chunk>";
    };
    CHECK(kinds(layer(chunk("x='2' y='0'", "1,0,2,0"))) == "ppwppf");
    const std::string around = layer(chunk("x='-2' y='-2'", "0,0,0,1") + chunk("x='0' y='0'", "2,1,0,0"));
    CHECK(kinds(around) == "wpppfw");
    CHECK(open(around + "<objectgroup><object name='Ann' gid='4' x='-16' y='8'/></objectgroup>")
              .groups.at(0)
              .position == Cell{0, 1});
    CHECK(open(layer("")).map.heights.width == 30);
    CHECK(contains(kinds(layer(chunk("x='-900000' y='0'", "1,1,1,1"))), "the map is 900000 by 2 cells"));
    CHECK(
        kinds(layer('\n' + chunk("x='0' y='0'", "1,1,1"))).starts_with("level.tmx:2: this layer has 3 tiles"));
}

TEST_CASE_FIXTURE(DrawingBoard, "an isometric map has the same cells, and its layers move on the screen") {
    grid += " orientation='isometric'";
    CHECK(kinds(layer("1,2,0,0,0,1")) == "wfpppw");
    CHECK(kinds(layer("1,2,0,0,0,0", "offsetx='8' offsety='4'")) == "pwfppp");
    CHECK(kinds(layer("1,2,0,0,0,0", "offsety='8'")) == "ppppwf");
}

TEST_CASE_FIXTURE(DrawingBoard, "tiles lie over a height map of their size, whose bands decide the rest") {
    folder.write("hill.pgm", "P2 3 2 9  9 9 0 0 0 9");
    map_attributes = "heights='hill.pgm'";
    map_children = "<Terrain name='mountain' above='0.5'/>";
    CHECK(kinds(layer("1,3,2,0,0,0")) == "wmfppm");
    grid = "width='2' height='3'";
    CHECK(contains(kinds(layer("1,3,2,0,0,0")), "is 2 by 3 tiles, but the heights are 3 by 2"));
}

TEST_CASE_FIXTURE(DrawingBoard, "a misspelt class or property of a tile is reported where it is written") {
    folder.write("tiles.tsx", "<tileset>\n<tile id='0' type='watr'/>\n<tile id='1'>" +
                                  properties(property("terain", "water") + property("sound", "splash")) +
                                  "</tile><tile id='2' type='Unused'/></tileset>");
    CHECK(kinds(layer("1,2,1,1,1,1")) == "pppppp");
    CHECK(warnings() == "tiles.tsx:2: unknown terrain kind \"watr\"; did you mean \"water\"?\n"
                        "tiles.tsx:3: unknown property \"terain\"; did you mean \"terrain\"?\n");
}

TEST_CASE_FIXTURE(DrawingBoard, "what is not supported is refused by name") {
    CHECK(contains(kinds("\n" + base64_layer("AAAA", "lzma")),
                   R"(level.tmx:2: the compression "lzma" is not supported)"));
    CHECK(contains(kinds("<layer><data encoding='hex'>01</data></layer>"),
                   R"(the encoding "hex" is not supported)"));
    for (const std::string orientation : {"staggered", "hexagonal"}) {
        grid = "width='3' height='2' orientation='" + orientation + "'";
        CHECK(kinds("") == "level.tmx:1: the orientation \"" + orientation +
                               "\" is not supported; only orthogonal and isometric maps are");
    }
}

TEST_CASE_FIXTURE(DrawingBoard, "the faults of all layers are reported together") {
    CHECK(kinds(layer("1,1") + "\n" + layer("1,1,1,1,1,1,1") + "\n" + layer("1,,1") + "\n" +
                layer("1", "width='1'") + "\n" + base64_layer("A*AA", "") + base64_layer("AAAA", "") +
                base64_layer("eJxjZGBg", "zlib")) ==
          "level.tmx:1: this layer has 2 tiles, but its size calls for 6\n"
          "level.tmx:2: this layer has more than the 6 tiles that its size calls for\n"
          "level.tmx:3: \"\" in this layer is not a tile's number\n"
          "level.tmx:4: this layer has 1 tiles, but its size calls for 2\n"
          "level.tmx:5: this layer's data is not base64\n"
          "level.tmx:7: this layer's data ends within a tile's number\n"
          "level.tmx:9: this layer's compressed data is damaged or cut short");
    for (const char* damaged : {"AAAAAAAA", "KLUv/SAYwQAAAQAAAAIAAIAA"}) {
        CHECK(contains(kinds(base64_layer(damaged, "zstd")), "compressed data is damaged or cut short"));
    }
}

TEST_CASE_FIXTURE(DrawingBoard, "no ground is made for a size that the data does not bear out") {
    CHECK(contains(kinds(zipped_zeros_layer(4'000'000)), "has more than the 6 tiles"));
    CHECK(contains(kinds(base64_layer("KLUv/aCAGgYAVAAAEAAAAQD7/znAAgIAEAACABAAA9QAAA==", "zstd")),
                   "has more than the 6 tiles"));
    CHECK(contains(kinds(layer("1", "width='16384' height='16384'")), "too many cells in a map"));
    std::string chunks;
    for (int count = 0; count < 11; ++count) {
        chunks += "<chunk width='10000' height='10000'/>";
    }
    CHECK(contains(kinds(layer(chunks)), "too many cells in all layers together"));
    grid = "width='1000' height='1000'";
    CHECK(open(zipped_zeros_layer(4'000'000)).map.heights.samples.size() == 1'000'000);
    grid = "width='10000' height='10000'";
    CHECK(open(zipped_zeros_layer(400)).map.heights.samples.empty());
    CHECK(contains(errors(), "has 100 tiles, but its size calls for 100000000"));
    grid = "width='60000' height='2'";
    CHECK(contains(kinds(""), R"(level.tmx:1: width "60000" is out of range)"));
}

TEST_CASE("the public sample maps decode to the tiles that Tiled exports" * doctest::skip(!has_shared_data())) {
    for (const std::string name : {"csv", "base64_external", "base64_gzip", "base64_zlib"}) {
        const std::filesystem::path path = shared_data("tiled/tiled_" + name + ".tmx");
        const Files files;
        Diagnostics diagnostics;
        XmlFile file(path, "map", files, {}, diagnostics);
        const XmlElement data = file.root().children({"layer"}).at(0).children({"data"}).at(0);
        const std::vector<uint32_t> numbers = read_layer_data(data, data, 10'000);
        // Of the ids from `tiled --export-map csv`, each plus one.
        const auto fold = [](uint32_t sum, uint32_t number) { return sum * 31 + number; };
        CHECK(std::accumulate(numbers.begin(), numbers.end(), 0U, fold) == 1494948069U);
        CHECK(read_scenario(path, files, 0, diagnostics).map.heights.samples.size() == 10'000);
        CHECK(diagnostics.error_count() == 0);
        CHECK(diagnostics.warnings().empty());
    }
}
