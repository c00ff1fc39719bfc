#include "files.hpp"

#include <fstream>
#include <sstream>

namespace ebertan::bindings {

std::vector<File> generated_files(std::string_view header) {
    return {{"plugins/csharp/generated/Abi.cs", csharp_abi(header)},
            {"plugins/csharp/generated/Enums.cs", csharp_enums()},
            {"plugins/csharp/generated/Npc.Fields.cs", csharp_fields()},
            {"config/scripts/definitions/npc.lua", lua_definitions()},
            {"docs/reference.md", reference()}};
}

std::string text_in(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

} // namespace ebertan::bindings
