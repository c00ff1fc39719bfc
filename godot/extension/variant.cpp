#include "variant.hpp"

#include <stdexcept>

namespace ebertan::godot {

RawText RawText::string(std::string_view text) {
    RawText made(GDEXTENSION_VARIANT_TYPE_STRING);
    engine.string_new_with_utf8_chars_and_len2(made.get(), text.data(),
                                               static_cast<GDExtensionInt>(text.size()));
    return made;
}

RawText RawText::name(const char* name) {
    RawText made(GDEXTENSION_VARIANT_TYPE_STRING_NAME);
    engine.string_name_new_with_utf8_chars(made.get(), name);
    return made;
}

RawText::~RawText() {
    engine.variant_get_ptr_destructor(type_)(get());
}

Variant Variant::empty(Type type) {
    Variant made;
    GDExtensionCallError error{};
    engine.variant_construct(type, &made, nullptr, 0, &error);
    return made;
}

Variant Variant::singleton(const char* name) {
    return object(engine.global_get_singleton(RawText::name(name).get()));
}

void* Variant::held(Type type) const {
    return engine.variant_get_ptr_internal_getter(type)(const_cast<Variant*>(this));
}

Variant Variant::converted(Type type) const {
    if (this->type() == type) {
        return *this;
    }
    Variant made;
    GDExtensionCallError error{};
    const void* argument = this;
    engine.variant_construct(type, &made, &argument, 1, &error);
    if (error.error != GDEXTENSION_CALL_OK) {
        throw std::invalid_argument(text() + " is of the wrong type");
    }
    return made;
}

std::string Variant::text() const {
    const RawText string = RawText::string("");
    engine.variant_stringify(this, string.get());
    std::string text(static_cast<size_t>(engine.string_to_utf8_chars(string.get(), nullptr, 0)), '\0');
    engine.string_to_utf8_chars(string.get(), text.data(), std::ssize(text));
    return text;
}

Variant Variant::operator[](const Variant& key) const {
    Variant value;
    GDExtensionBool is_there = 0;
    engine.variant_get(this, &key, &value, &is_there);
    return is_there != 0 ? value : Variant();
}

void Variant::set(const Variant& key, const Variant& value) {
    GDExtensionBool is_set = 0;
    engine.variant_set(this, &key, &value, &is_set);
}

std::vector<Variant> Variant::items() const {
    std::vector<Variant> items(size());
    for (size_t index = 0; index < items.size(); ++index) {
        items[index] = (*this)[index];
    }
    return items;
}

Variant Variant::call_with(const char* method, std::span<const void* const> arguments) const {
    Variant result;
    GDExtensionCallError error{};
    engine.variant_call(const_cast<Variant*>(this), RawText::name(method).get(), arguments.data(),
                        std::ssize(arguments), &result, &error);
    if (error.error != GDEXTENSION_CALL_OK) {
        throw std::invalid_argument("cannot call " + std::string(method) + " on " + text());
    }
    return result;
}

Dictionary dictionary_of(std::initializer_list<std::pair<const char*, Variant>> entries) {
    Dictionary dictionary;
    for (const auto& [key, value] : entries) {
        dictionary.set(key, value);
    }
    return dictionary;
}

Texts texts_of(const std::vector<std::string>& texts) {
    Texts packed;
    for (const std::string& text : texts) {
        packed.append(text);
    }
    return packed;
}

} // namespace ebertan::godot
