#include "logic/reading/loading.hpp"

#include <algorithm>

namespace ebertan::logic {

const char* Loading::find(const char* folder, const std::string& name, const Faults& faults) {
    const ebt_host* host = program.host;
    if (const char* path = host->find_file(host, folder, name.c_str(), ".xml")) {
        return program.keep_path(path);
    }
    faults.error(in_quotes(name) + " is not in " + folder + '/');
    return nullptr;
}

bool Loading::may_enter(const char* path, const Faults& faults) {
    if (path == nullptr) {
        return false;
    }
    if (std::ranges::count(open_, path) > 0) {
        faults.error(in_quotes(path) + " would include itself");
        return false;
    }
    return may_nest(open_.size(), faults) && spend(100, faults) && !program.memory.is_too_large();
}

bool Loading::may_nest(size_t depth, const Faults& faults) {
    if (depth >= most_files) {
        faults.error("includes are nested more than " + std::to_string(most_files) + " levels deep");
        return false;
    }
    return true;
}

bool Loading::spend(size_t work, const Faults& faults) {
    const bool had_room = work_ <= most_work;
    work_ += work;
    if (had_room && work_ > most_work) {
        faults.error("with all that is included, there are more than " + std::to_string(most_work) +
                     " elements and operations");
    }
    return work_ <= most_work;
}

void pass_over(const Xml& element) {
    (void)element.text();
    for (const std::string& attribute : element.attribute_names()) {
        (void)element.has(attribute.c_str());
    }
    std::ranges::for_each(element.children(), pass_over);
}

} // namespace ebertan::logic
