#include "whole_file.hpp"

#include <cerrno>
#include <random>
#include <string>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ebertan {
namespace {

namespace fs = std::filesystem;

std::FILE* open_to_write(const fs::path& path, [[maybe_unused]] bool must_be_new) {
#ifdef _WIN32
    return _wfopen(path.c_str(), L"wb");
#else
    return std::fopen(path.c_str(), must_be_new ? "wbx" : "wb");
#endif
}

bool reaches_the_disk(std::FILE* file) {
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0;
#endif
}

std::string cannot_be_written(const fs::path& path) {
    const std::u8string name = path.generic_u8string();
    return std::string(name.begin(), name.end()) + ": cannot be written";
}

fs::path draft_beside(const fs::path& target) {
    fs::path name = ".";
    name += target.filename();
    name += '.' + std::to_string(std::random_device()()) + ".part";
    return target.parent_path() / name;
}

} // namespace

WholeFile::WholeFile(fs::path path, Appears appears) : path_(std::move(path)), target_(path_) {
    std::error_code ignored; // opening the file will tell
    if (appears == Appears::OnlyWhole && fs::exists(path_, ignored)) {
        if (!fs::is_regular_file(path_, ignored)) {
            throw std::runtime_error(cannot_be_written(path_) + ": it is not a plain file");
        }
        target_ = fs::is_symlink(path_, ignored) ? fs::canonical(path_) : path_;
    }
    const fs::file_status status = fs::symlink_status(target_, ignored);
    const bool is_plain = !fs::exists(status) || fs::is_regular_file(status);
    if (target_.has_filename() && (appears == Appears::OnlyWhole || (appears == Appears::Whole && is_plain))) {
        draft_ = draft_beside(target_);
    }
    stream_ = open_to_write(draft_.empty() ? target_ : draft_, !draft_.empty());
    check(stream_ != nullptr);
}

WholeFile::~WholeFile() {
    if (stream_ != nullptr) {
        std::fclose(stream_);
    }
    if (std::error_code ignored; !draft_.empty()) {
        fs::remove(draft_, ignored);
    }
}

void WholeFile::write(std::string_view bytes) {
    check(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream_) == bytes.size());
}

void WholeFile::flush() {
    check(std::fflush(stream_) == 0);
}

// An earlier write may have failed, and its exception have been caught.
void WholeFile::finish(std::string_view last_bytes) {
    write(last_bytes);
    flush();
    check(std::ferror(stream_) == 0 && (draft_.empty() || reaches_the_disk(stream_)));
    check(std::fclose(std::exchange(stream_, nullptr)) == 0);
    if (!draft_.empty()) {
        std::error_code error;
        fs::rename(draft_, target_, error);
        if (error) {
            throw std::system_error(error, cannot_be_written(path_));
        }
        draft_.clear();
    }
}

void WholeFile::check(bool went_well) const {
    if (!went_well) {
        const int cause = errno;
        throw std::system_error(cause, std::generic_category(), cannot_be_written(path_));
    }
}

void write_whole_file(const fs::path& path, std::string_view bytes, WholeFile::Appears appears) {
    WholeFile(path, appears).finish(bytes);
}

bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored);
}

void check_replaceable(const fs::path& path) {
    const WholeFile draft(path, WholeFile::Appears::OnlyWhole);
}

} // namespace ebertan
