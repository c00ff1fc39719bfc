#include "xml_reference/files.hpp"

#include "basic_fsm/description.hpp"
#include "formats/descriptions/descriptions.hpp"
#include "machine/reading/description.hpp"
#include "villager/description.hpp"
#include "xml_reference/schema.hpp"
#include "xml_reference/tables.hpp"

#include <fstream>
#include <sstream>

namespace ebertan::xml_reference {
namespace {

std::string text_in(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

} // namespace

const xml::Parts& roots() {
    using namespace core::descriptions;
    static const xml::Parts all{scenario_file(),
                                mover_file(),
                                character_file(),
                                actions_file(),
                                story_file(),
                                query_file(),
                                machine::machine_file(),
                                basic_fsm::machine_file(),
                                villager::dialogue_file()};
    return all;
}

Texts corrections(const std::filesystem::path& folder) {
    Texts pages;
    for (const auto& entry : std::filesystem::directory_iterator(folder / "docs")) {
        if (entry.path().extension() == ".md") {
            pages[entry.path()] = text_in(entry.path());
        }
    }
    Texts files = with_tables(pages, roots());
    files[folder / "config/ebertan.xsd"] = schema_of(roots());
    std::erase_if(files, [](const auto& file) { return text_in(file.first) == file.second; });
    return files;
}

} // namespace ebertan::xml_reference
