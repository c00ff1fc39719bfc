// What a behaviour uses before it runs: names, parameters and XML files. Part of <ebertan/plugin.hpp>.
#pragma once

#include <ebertan/plugin.h>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan {

// Declares a parameter. `fallback` is its default, written as in XML, and may be null.
constexpr ebt_parameter parameter(uint32_t type, const char* name, const char* fallback, const char* help) {
    return {sizeof(ebt_parameter), type, name, fallback, help, 0, 0, nullptr};
}

constexpr ebt_parameter number_parameter(const char* name, const char* fallback, double min, double max,
                                         const char* help) {
    return {sizeof(ebt_parameter), EBT_TYPE_NUMBER, name, fallback, help, min, max, nullptr};
}

// Use this instead of a parameter's or an argument's name, to accept only the names that the world knows of one
// kind: "status", "tag" or "query". With `one_of("tag")`, the parameter is also named "tag".
struct OneOf {
    const char* kind;
    const char* name;
};

constexpr OneOf one_of(const char* kind, const char* name = nullptr) {
    return {kind, name == nullptr ? kind : name};
}

constexpr ebt_parameter parameter(uint32_t type, OneOf known, const char* fallback, const char* help) {
    return {sizeof(ebt_parameter), type, known.name, fallback, help, 0, 0, known.kind};
}

// The values that XML gave a behaviour's parameters, already checked.
class Parameters {
public:
    Parameters(const ebt_behaviour& behaviour, const ebt_value* values)
        : behaviour_(&behaviour), values_(values) {}

    [[nodiscard]] const ebt_value& operator[](std::string_view name) const {
        for (uint32_t index = 0; index < behaviour_->parameter_count; ++index) {
            if (name == behaviour_->parameters[index].name) {
                return values_[index];
            }
        }
        throw std::logic_error("the parameter \"" + std::string(name) + "\" is not declared");
    }

    [[nodiscard]] bool has(std::string_view name) const { return (*this)[name].type != EBT_TYPE_NONE; }

    [[nodiscard]] float number(std::string_view name) const {
        return static_cast<float>(typed(name, EBT_TYPE_NUMBER).as.number);
    }
    [[nodiscard]] bool boolean(std::string_view name) const {
        return typed(name, EBT_TYPE_BOOLEAN).as.number != 0;
    }
    [[nodiscard]] const char* name(std::string_view name) const { return typed(name, EBT_TYPE_NAME).as.name; }
    [[nodiscard]] ebt_cell place(std::string_view name) const { return typed(name, EBT_TYPE_PLACE).as.place; }
    [[nodiscard]] ebt_npc npc(std::string_view name) const { return typed(name, EBT_TYPE_NPC).as.npc; }

    // Returns an empty list if the parameter is not set.
    [[nodiscard]] std::vector<ebt_value> list(std::string_view name) const {
        const ebt_value& value = (*this)[name];
        if ((value.type & EBT_TYPE_LIST) == 0) {
            return {};
        }
        return {value.as.items, value.as.items + value.count};
    }

private:
    [[nodiscard]] const ebt_value& typed(std::string_view name, uint32_t type) const {
        const ebt_value& value = (*this)[name];
        if (value.type != type) {
            throw std::logic_error("the parameter \"" + std::string(name) + "\" is unset, or of another type");
        }
        return value;
    }

    const ebt_behaviour* behaviour_;
    const ebt_value* values_;
};

// An element of a file that the host has parsed. Anything that you never read is reported as unknown.
class Xml {
public:
    Xml(const ebt_xml_reader& reader, ebt_xml* element) : reader_(&reader), element_(element) {}

    [[nodiscard]] std::vector<Xml> children(const char* name) const {
        std::vector<Xml> found;
        for (ebt_xml* child = reader_->child(element_, name, nullptr); child != nullptr;
             child = reader_->child(element_, name, child)) {
            found.emplace_back(*reader_, child);
        }
        return found;
    }

    // The next four need Ebertan 1.1.0 or later.

    // Returns all children, in the file's order.
    [[nodiscard]] std::vector<Xml> children() const {
        std::vector<Xml> found;
        while (ebt_xml* child = reader_->child_at(element_, static_cast<uint32_t>(found.size()))) {
            found.emplace_back(*reader_, child);
        }
        return found;
    }

    [[nodiscard]] std::vector<std::string> attribute_names() const {
        std::vector<std::string> found;
        while (const char* name = reader_->attribute_at(element_, static_cast<uint32_t>(found.size()))) {
            found.emplace_back(name);
        }
        return found;
    }

    [[nodiscard]] std::string name() const { return reader_->name(element_); }
    [[nodiscard]] uint32_t line() const { return reader_->line(element_); }

    [[nodiscard]] bool has(const char* attribute) const {
        return reader_->text(element_, attribute) != nullptr;
    }

    // Returns an attribute, or the element's own text. Empty if it is absent.
    [[nodiscard]] std::string text(const char* attribute = nullptr) const {
        const char* text = reader_->text(element_, attribute);
        return text == nullptr ? "" : text;
    }

    [[nodiscard]] float number(const char* attribute, double fallback, double min, double max) const {
        return static_cast<float>(reader_->number(element_, attribute, fallback, min, max));
    }

    void error(const std::string& message) const { reader_->report(element_, EBT_LOG_ERROR, message.c_str()); }
    void warning(const std::string& message) const {
        reader_->report(element_, EBT_LOG_WARNING, message.c_str());
    }

private:
    const ebt_xml_reader* reader_;
    ebt_xml* element_;
};

// Access to the host during setup. It is valid until the constructor that received it returns.
class Setup {
public:
    explicit Setup(const ebt_host* host) : host_(host) {}

    [[nodiscard]] const ebt_host* host() const { return host_; }
    [[nodiscard]] ebt_variable variable(const char* name) const { return host_->variable_id(host_, name); }
    [[nodiscard]] ebt_action action(const char* name) const { return host_->action_id(host_, name); }

    // Looks up a named function. If there is none, it throws, which fails the load.
    [[nodiscard]] ebt_function_id function(const char* name) const {
        if (const ebt_function_id id = host_->function_id(host_, name)) {
            return id;
        }
        std::vector<const char*> names;
        for (ebt_function_id id = 1; host_->function(host_, id) != nullptr; ++id) {
            names.push_back(host_->function(host_, id)->name);
        }
        throw std::invalid_argument("unknown function \"" + std::string(name) + '"' +
                                    did_you_mean(name, names));
    }

    // Fails the load, with a message at the NPC's line.
    void error(const std::string& message) const {
        host_->report(host_, EBT_LOG_ERROR, nullptr, 0, message.c_str());
    }

    // Returns `; did you mean "…"?` with the closest name in a contiguous container of C strings, or an empty
    // string.
    template <class Names>
    [[nodiscard]] std::string did_you_mean(const std::string& name, const Names& names) const {
        const char* nearest =
            host_->suggest(host_, name.c_str(), names.data(), static_cast<uint32_t>(names.size()));
        return nearest == nullptr ? "" : "; did you mean \"" + std::string(nearest) + "\"?";
    }

    // Returns the root of `folder`/`name`.xml. If the result is empty, the host has already reported the error.
    [[nodiscard]] std::optional<Xml> xml(const char* folder, const char* name, const char* root) const {
        const auto* reader = static_cast<const ebt_xml_reader*>(host_->extension(host_, EBT_EXTENSION_XML));
        const char* path = host_->find_file(host_, folder, name, ".xml");
        ebt_xml* element = path == nullptr ? nullptr : reader->open(host_, path, root);
        if (element == nullptr) {
            return std::nullopt;
        }
        return Xml(*reader, element);
    }

private:
    const ebt_host* host_;
};

} // namespace ebertan
