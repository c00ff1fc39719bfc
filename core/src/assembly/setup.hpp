#pragma once

#include "assembly/guarded_call.hpp"
#include "files/files.hpp"
#include "foundation/log.hpp"

#include <ebertan/plugin.h>

#include <atomic>
#include <functional>

namespace ebertan::core {

// A world's ebt_host, as those see it who call plugins with it.
struct HostTable : ebt_host {
    // Throws std::bad_alloc if one of its functions has run out of memory since this was last called.
    void check_memory() const {
        if (ran_out_of_memory.exchange(false)) {
            throw std::bad_alloc();
        }
    }

    mutable std::atomic<bool> ran_out_of_memory = false;
};

// What a plugin's setup calls have drawn on. It outlasts a reload only while all of that stays the same.
struct Footprint {
    Readings files;
    bool names_npcs = false;
    bool needs_ticking_thread = false; // it has asked for a function that does
};

// Makes plugins' setup calls, and meanwhile reads files and takes reports for them.
class Setup {
public:
    Setup(const HostTable& its_host, const Files& files, const Log& log)
        : host(its_host), files_(files), log_(log) {}

    // On behalf of the place `asker`. What it reports, or else the failure that it gives, goes to
    // `diagnostics`. Returns whether all went well.
    bool run(std::string_view plugin, const Source& asker, Footprint& footprint, Diagnostics& diagnostics,
             const std::function<Failure()>& work);

    // Of the call under way; null at any other time.
    [[nodiscard]] Footprint* footprint() const;
    // Runs a part of that call, whose InputError fails it.
    void attempt(const std::function<void(const Source& asker)>& work) const;

    // The functions of ebt_host and ebt_xml_reader that have these names.
    void report(uint32_t level, const char* file, uint32_t line, const char* message) const;
    const char* find_file(const char* folder, const char* name, const char* extension) const;
    const char* read_text(const char* path, size_t* length) const;
    const char* list_files(const char* folder, uint32_t index) const;
    ebt_xml* open(const char* path, const char* root) const;

    // All but `open`.
    static ebt_xml_reader xml_functions();

    const HostTable& host;

private:
    struct Call;

    const std::string* kept_text(const std::function<std::string()>& make) const;

    const Files& files_;
    const Log& log_;
    Call* call_ = nullptr;
};

} // namespace ebertan::core
