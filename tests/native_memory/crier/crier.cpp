// Says WORD once for each kind of static that a plugin may have. Nothing is in an unnamed namespace, so every
// build of this file has the same symbols.
#include <ebertan/plugin.hpp>

#include <string>

inline const char* inline_variable = WORD;

inline const char* echo(ebertan::Npc /*npc*/) {
    return WORD;
}

struct Crier {
    static constexpr auto name = "Crier";
    static constexpr std::array states{"Cry", WORD};
    enum class State { Cry };

    static constexpr std::array parameters{ebertan::parameter(EBT_TYPE_NAME, "word", WORD, nullptr)};

    struct Settings {
        Settings(ebertan::Setup /*setup*/, ebertan::Parameters given) : word(given.name("word")) {}
        std::string word;
    };

    explicit Crier(ebertan::Setup setup) : echo_id(setup.function("Echo_" WORD)) {}

    [[nodiscard]] State think(ebertan::Npc npc, State state, const Settings& settings) const {
        static const std::string local = WORD;
        const std::string table = states.at(static_cast<size_t>(state) + 1);
        const char* echoed = npc.call(echo_id).as.name;
        npc.say((WORD " " + local + ' ' + inline_variable + ' ' + table + ' ' + settings.word + ' ' + echoed)
                    .c_str());
        return state;
    }

    ebt_function_id echo_id;
};

inline const ebt_library* library() {
    static const std::array functions{ebertan::query<echo>("Echo_" WORD, "Its word")};
    static const ebt_library offered =
        ebertan::with_functions(ebertan::library_of<Crier>(WORD, "1"), functions);
    return &offered;
}

EBT_PLUGIN(library);

// For a game that loads the plugin itself.
extern "C" EBT_EXPORT void set_word(const char* word) {
    inline_variable = word;
}
