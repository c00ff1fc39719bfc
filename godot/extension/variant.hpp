// Godot's values.
#pragma once

#include "interface.hpp"

#include <array>
#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ebertan::godot {

using Type = GDExtensionVariantType;

struct Vector2 {
    float x;
    float y;
};

struct Vector3 {
    float x;
    float y;
    float z;
};

// A String or a StringName outside a Variant, as some of the interface's functions take them.
class RawText {
public:
    static RawText string(std::string_view text);
    static RawText name(const char* name);

    RawText(RawText&& other) noexcept : type_(other.type_), data_(std::exchange(other.data_, nullptr)) {}
    RawText& operator=(RawText&&) = delete;
    ~RawText();

    [[nodiscard]] void* get() const { return &data_; }

private:
    explicit RawText(Type type) : type_(type) {}

    Type type_;
    mutable void* data_ = nullptr;
};

class Variant {
public:
    Variant() = default;
    Variant(bool value) : Variant(GDEXTENSION_VARIANT_TYPE_BOOL, &value) {}
    Variant(int64_t value) : Variant(GDEXTENSION_VARIANT_TYPE_INT, &value) {}
    template <std::integral Whole>
    Variant(Whole value) : Variant(static_cast<int64_t>(value)) {}
    Variant(double value) : Variant(GDEXTENSION_VARIANT_TYPE_FLOAT, &value) {}
    Variant(const std::string& text) : Variant(GDEXTENSION_VARIANT_TYPE_STRING, RawText::string(text).get()) {}
    Variant(const char* text) : Variant(std::string(text == nullptr ? "" : text)) {}
    Variant(Vector2 vector) : Variant(GDEXTENSION_VARIANT_TYPE_VECTOR2, &vector) {}
    Variant(Vector3 vector) : Variant(GDEXTENSION_VARIANT_TYPE_VECTOR3, &vector) {}

    Variant(const Variant& other) { engine.variant_new_copy(this, &other); }
    Variant(Variant&& other) noexcept : words_(std::exchange(other.words_, {})) {}
    Variant& operator=(Variant other) noexcept {
        std::swap(words_, other.words_);
        return *this;
    }
    ~Variant() { engine.variant_destroy(this); }

    static Variant empty(Type type);
    static Variant object(GDExtensionObjectPtr object) { return {GDEXTENSION_VARIANT_TYPE_OBJECT, &object}; }
    static Variant singleton(const char* name);

    [[nodiscard]] Type type() const { return engine.variant_get_type(this); }
    [[nodiscard]] bool is_nil() const { return type() == GDEXTENSION_VARIANT_TYPE_NIL; }

    // Those that cannot convert throw std::invalid_argument.
    [[nodiscard]] Variant converted(Type type) const;
    [[nodiscard]] bool truth() const { return engine.variant_booleanize(this) != 0; }
    [[nodiscard]] int64_t whole() const { return plain<int64_t>(GDEXTENSION_VARIANT_TYPE_INT); }
    [[nodiscard]] double number() const { return plain<double>(GDEXTENSION_VARIANT_TYPE_FLOAT); }
    [[nodiscard]] Vector2 vector2() const { return plain<Vector2>(GDEXTENSION_VARIANT_TYPE_VECTOR2); }
    [[nodiscard]] Vector3 vector3() const { return plain<Vector3>(GDEXTENSION_VARIANT_TYPE_VECTOR3); }
    [[nodiscard]] std::string text() const;

    // Of an array or a dictionary. One that is missing is nil.
    [[nodiscard]] Variant operator[](const Variant& key) const;
    void set(const Variant& key, const Variant& value);
    [[nodiscard]] size_t size() const { return static_cast<size_t>(call("size").whole()); }
    [[nodiscard]] std::vector<Variant> items() const;

    // Throws std::invalid_argument if there is no such method, or it takes other arguments.
    template <class... Arguments>
    Variant call(const char* method, const Arguments&... arguments) const { // NOLINT(modernize-use-nodiscard)
        const std::array<Variant, sizeof...(Arguments)> values{Variant(arguments)...};
        std::array<const void*, sizeof...(Arguments)> pointers{};
        for (size_t index = 0; index != values.size(); ++index) {
            pointers[index] = &values[index];
        }
        return call_with(method, pointers);
    }

protected:
    // The value within, which must be of this type.
    [[nodiscard]] void* held(Type type) const;

private:
    Variant(Type type, void* value) { engine.get_variant_from_type_constructor(type)(this, value); }

    [[nodiscard]] Variant call_with(const char* method, std::span<const void* const> arguments) const;

    template <class Plain>
    [[nodiscard]] Plain plain(Type type) const {
        return *static_cast<Plain*>(converted(type).held(type));
    }

    std::array<uint64_t, 3> words_{}; // as in a Godot of single precision; zeroes are nil
};

// A Variant that is known to hold one type.
template <Type Held>
class Typed : public Variant {
public:
    static constexpr Type held_type = Held;

    Typed() : Variant(empty(Held)) {}
    explicit Typed(const Variant& value) : Variant(value.converted(Held)) {}

    template <class... Values>
    void append(const Values&... values) {
        (call("append", values), ...);
    }
};

// A packed array. As in GDScript, its copies share the items.
template <Type Held, class Item, auto ItemAt>
class Packed : public Typed<Held> {
public:
    using Typed<Held>::Typed;

    [[nodiscard]] std::span<Item> span() const {
        const size_t count = this->size();
        return {count == 0 ? nullptr : (engine.*ItemAt)(this->held(Held), 0), count};
    }

    std::span<Item> resize(size_t count) {
        this->call("resize", count);
        return span();
    }
};

using Array = Typed<GDEXTENSION_VARIANT_TYPE_ARRAY>;
using Dictionary = Typed<GDEXTENSION_VARIANT_TYPE_DICTIONARY>;
using Texts = Typed<GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY>;
using Bytes =
    Packed<GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, uint8_t, &Interface::packed_byte_array_operator_index>;
using Floats = Packed<GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY, float,
                      &Interface::packed_float32_array_operator_index>;
using Wholes =
    Packed<GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY, int64_t, &Interface::packed_int64_array_operator_index>;

Dictionary dictionary_of(std::initializer_list<std::pair<const char*, Variant>> entries);
Texts texts_of(const std::vector<std::string>& texts);

} // namespace ebertan::godot
