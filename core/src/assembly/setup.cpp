#include "assembly/setup.hpp"

#include "formats/xml/plugin_xml.hpp"

#include <deque>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

std::string_view or_empty(const char* text) {
    return text == nullptr ? "" : text;
}

} // namespace

struct Setup::Call {
    const Source& asker;
    Footprint& footprint;
    Diagnostics& diagnostics;
    Files files;
    PluginXml xml{files, diagnostics};
    std::deque<std::string> texts{};
    std::map<std::string, std::vector<std::string>> listings{}; // by folder
};

bool Setup::run(std::string_view plugin, const Source& asker, Footprint& footprint, Diagnostics& diagnostics,
                const std::function<Failure()>& work) {
    const size_t errors_before = diagnostics.error_count();
    Call current{asker, footprint, diagnostics, files_.noting_in(footprint.files)};
    call_ = &current;
    Failure failure;
    try {
        failure = work();
    } catch (...) {
        call_ = nullptr;
        throw;
    }
    call_ = nullptr;
    host.check_memory();
    current.xml.throw_if_failed();
    if (!failure) {
        current.xml.report_unread();
    } else if (diagnostics.error_count() == errors_before) {
        diagnostics.error(asker, fmt::format("{}: {}", plugin, *failure));
    }
    return diagnostics.error_count() == errors_before;
}

Footprint* Setup::footprint() const {
    return call_ == nullptr ? nullptr : &call_->footprint;
}

void Setup::attempt(const std::function<void(const Source& asker)>& work) const {
    call_->diagnostics.attempt([&] { work(call_->asker); });
}

void Setup::report(uint32_t level, const char* file, uint32_t line, const char* message) const {
    if (call_ == nullptr || message == nullptr) {
        return;
    }
    const Source source = file == nullptr ? call_->asker : Source{file, static_cast<int>(line)};
    if (level >= EBT_LOG_ERROR) {
        call_->diagnostics.error(source, message);
    } else if (level == EBT_LOG_WARNING) {
        call_->diagnostics.warning(source, message);
    } else {
        log_.write(level, message_at(source, message));
    }
}

// Keeps what `make` gives until the call ends. Null, with the reason reported, if it fails.
const std::string* Setup::kept_text(const std::function<std::string()>& make) const {
    const bool is_made =
        call_ != nullptr && call_->diagnostics.attempt([&] { call_->texts.push_back(make()); });
    return is_made ? &call_->texts.back() : nullptr;
}

const char* Setup::find_file(const char* folder, const char* name, const char* extension) const {
    const std::string* path = kept_text([&] {
        return to_utf8(call_->files.find(or_empty(folder), or_empty(name), or_empty(extension), call_->asker));
    });
    return path == nullptr ? nullptr : path->c_str();
}

const char* Setup::read_text(const char* path, size_t* length) const {
    const std::string* text = kept_text([&] {
        return call_->files.read_text(path_from_utf8(or_empty(path)), call_->asker, limits::script_file);
    });
    if (length != nullptr) {
        *length = text == nullptr ? 0 : text->size();
    }
    return text == nullptr ? nullptr : text->c_str();
}

const char* Setup::list_files(const char* folder, uint32_t index) const {
    if (call_ == nullptr) {
        return nullptr;
    }
    const auto [listing, is_new] = call_->listings.try_emplace(std::string(or_empty(folder)));
    if (is_new) {
        listing->second = call_->files.list(path_from_utf8(listing->first));
    }
    return index < listing->second.size() ? listing->second[index].c_str() : nullptr;
}

ebt_xml* Setup::open(const char* path, const char* root) const {
    return call_ == nullptr ? nullptr
                            : call_->xml.open(path_from_utf8(or_empty(path)), or_empty(root), call_->asker);
}

ebt_xml_reader Setup::xml_functions() {
    return PluginXml::element_functions();
}

} // namespace ebertan::core
