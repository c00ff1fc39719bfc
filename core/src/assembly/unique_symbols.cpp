#include "assembly/unique_symbols.hpp"

#include <fstream>
#include <vector>

#ifdef __GLIBC__
#include <link.h>
#endif

namespace ebertan::core {
namespace {

// A byte of a file, as it should be.
struct Amendment {
    uint64_t position;
    char byte;
};

#ifdef __GLIBC__

// It stops at the end of the file, whatever count a damaged one gives.
template <class Record>
std::vector<Record> read_elf_records(std::ifstream& file, uint64_t position, uint64_t count) {
    std::vector<Record> records;
    file.seekg(static_cast<std::streamoff>(position));
    for (Record record{};
         records.size() < count && file.read(reinterpret_cast<char*>(&record), sizeof(record));) {
        records.push_back(record);
    }
    return records;
}

std::vector<Amendment> weakenings(const std::filesystem::path& library) {
    using Symbol = ElfW(Sym);
    std::ifstream file(library, std::ios::binary);
    const auto header = read_elf_records<ElfW(Ehdr)>(file, 0, 1);
    if (header.empty() || header[0].e_shentsize != sizeof(ElfW(Shdr))) {
        return {};
    }
    std::vector<Amendment> amendments;
    for (const auto& section : read_elf_records<ElfW(Shdr)>(file, header[0].e_shoff, header[0].e_shnum)) {
        if (section.sh_type != SHT_DYNSYM) {
            continue;
        }
        uint64_t position = section.sh_offset;
        for (const Symbol& symbol :
             read_elf_records<Symbol>(file, position, section.sh_size / sizeof(Symbol))) {
            if (ELF64_ST_BIND(symbol.st_info) == STB_GNU_UNIQUE) { // these macros serve 32 bits too
                amendments.push_back({position + offsetof(Symbol, st_info),
                                      static_cast<char>(ELF64_ST_INFO(STB_WEAK, symbol.st_info))});
            }
            position += sizeof(Symbol);
        }
        break;
    }
    return amendments;
}

#else

std::vector<Amendment> weakenings(const std::filesystem::path& /*library*/) {
    return {};
}

#endif

} // namespace

bool has_unique_symbols(const std::filesystem::path& library) {
    return !weakenings(library).empty();
}

bool weaken_unique_symbols(const std::filesystem::path& library) {
    const std::vector<Amendment> amendments = weakenings(library);
    if (amendments.empty()) {
        return true;
    }
    std::error_code ignored;
    permissions(library, std::filesystem::perms::owner_write, std::filesystem::perm_options::add, ignored);
    std::fstream file(library, std::ios::binary | std::ios::in | std::ios::out);
    for (const auto& [position, byte] : amendments) {
        file.seekp(static_cast<std::streamoff>(position)).put(byte);
    }
    return file.flush().good();
}

} // namespace ebertan::core
