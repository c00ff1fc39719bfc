#include "formats/xml/plugin_xml.hpp"

#include "formats/xml/xml.hpp"

#include <exception>
#include <list>

struct ebt_xml {
    // Shared by the elements of one setup call.
    struct Store {
        ebertan::core::Diagnostics* diagnostics;
        std::list<ebt_xml> handles = {};
        std::exception_ptr failure =
            nullptr; // may not cross the plugin's frames, so it waits until the call returns
    };

    ebertan::core::XmlElement element;
    Store* store;
};

namespace ebertan::core {
namespace {

// `fallback` if there is no element, or if `work` throws.
template <class Result, class Work>
Result guarded(ebt_xml* handle, Result fallback, Work work) noexcept {
    if (handle == nullptr) {
        return fallback;
    }
    try {
        Result result = fallback;
        handle->store->diagnostics->attempt([&] { result = work(handle->element); });
        return result;
    } catch (...) {
        handle->store->failure = std::current_exception();
        return fallback;
    }
}

XmlValue value_of(const XmlElement& element, const char* attribute) {
    return attribute == nullptr ? element.text() : element.attribute(attribute);
}

// An attribute may be present and empty, whereas an element without text has none.
bool is_given(const XmlValue& value, const char* attribute) {
    return value && (attribute != nullptr || !value.text().empty());
}

ebt_xml* child(ebt_xml* handle, const char* name, ebt_xml* previous) {
    return guarded<ebt_xml*>(handle, nullptr, [&](const XmlElement& element) -> ebt_xml* {
        if (is_flooded(*handle->store->diagnostics)) {
            return nullptr;
        }
        if (name == nullptr || (previous != nullptr && !element.is_parent_of(previous->element))) {
            element.error("the plugin asked for a child without a name, or after one of another element");
            return nullptr;
        }
        const auto found = element.child(name, previous == nullptr ? nullptr : &previous->element);
        return found ? &handle->store->handles.emplace_back(ebt_xml{*found, handle->store}) : nullptr;
    });
}

const char* text(ebt_xml* handle, const char* attribute) {
    return guarded<const char*>(handle, nullptr, [&](const XmlElement& element) {
        const XmlValue value = value_of(element, attribute);
        if (value && value.text().size() > limits::text.most) {
            throw InputError(value.source(), limits::text.cause());
        }
        return is_given(value, attribute) ? value.text().c_str() : nullptr;
    });
}

double number(ebt_xml* handle, const char* attribute, double fallback, double min, double max) {
    return guarded(handle, fallback, [&](const XmlElement& element) {
        double result = fallback;
        if (const XmlValue value = value_of(element, attribute); is_given(value, attribute)) {
            value.read(result, {min, max});
        }
        return result;
    });
}

void report(ebt_xml* handle, uint32_t level, const char* message) {
    guarded(handle, false, [&](const XmlElement& element) {
        const char* cause = message == nullptr ? "the plugin gave no reason" : message;
        if (level == EBT_LOG_ERROR) {
            element.error(cause);
        } else {
            element.warning(cause);
        }
        return true;
    });
}

ebt_xml* child_at(ebt_xml* handle, uint32_t index) {
    return guarded<ebt_xml*>(handle, nullptr, [&](const XmlElement& element) {
        const auto found = is_flooded(*handle->store->diagnostics) ? std::nullopt : element.child_at(index);
        return found ? &handle->store->handles.emplace_back(ebt_xml{*found, handle->store}) : nullptr;
    });
}

const char* attribute_at(ebt_xml* handle, uint32_t index) {
    return handle == nullptr ? nullptr : handle->element.attribute_at(index);
}

const char* name_of(ebt_xml* handle) {
    return handle == nullptr ? nullptr : handle->element.name().c_str();
}

uint32_t line_of(ebt_xml* handle) {
    return guarded(handle, 0U,
                   [](const XmlElement& element) { return static_cast<uint32_t>(element.source().line); });
}

uint32_t precedes(ebt_xml* first, ebt_xml* second) {
    return first != nullptr && second != nullptr && first->element.precedes(second->element) ? 1 : 0;
}

} // namespace

struct PluginXml::Documents {
    const Files* files;
    Diagnostics* diagnostics;
    std::list<XmlFile> opened = {};
    ebt_xml::Store store{diagnostics};
};

PluginXml::PluginXml(const Files& files, Diagnostics& diagnostics)
    : documents_(std::make_unique<Documents>(Documents{&files, &diagnostics})) {}

PluginXml::~PluginXml() = default;

ebt_xml* PluginXml::open(const std::filesystem::path& path, std::string_view root, const Source& asker) {
    Documents& documents = *documents_;
    ebt_xml* handle = nullptr;
    documents.diagnostics->attempt([&] {
        XmlFile& file =
            documents.opened.emplace_back(path, root, *documents.files, asker, *documents.diagnostics);
        handle = &documents.store.handles.emplace_back(ebt_xml{file.root(), &documents.store});
    });
    return handle;
}

void PluginXml::throw_if_failed() const {
    if (documents_->store.failure) {
        std::rethrow_exception(documents_->store.failure);
    }
}

void PluginXml::report_unread() {
    for (XmlFile& file : documents_->opened) {
        file.report_unread();
    }
}

ebt_xml_reader PluginXml::element_functions() {
    return {sizeof(ebt_xml_reader), nullptr, child,   text,    number, report, child_at,
            attribute_at,           name_of, line_of, precedes};
}

} // namespace ebertan::core
