// xml_reference_writer FOLDER: brings the schema and the manual of the project in FOLDER up to date.
#include "whole_file.hpp"
#include "xml_reference/files.hpp"

#include <iostream>

int main(int count, char** arguments) {
    if (count != 2) {
        std::cerr << "usage: xml_reference_writer FOLDER\n";
        return 2;
    }
    try {
        for (const auto& [path, text] : ebertan::xml_reference::corrections(arguments[1])) {
            ebertan::write_whole_file(path, text);
            std::cout << "Wrote " << path.string() << '\n';
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
