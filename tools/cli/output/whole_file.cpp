#include "output/whole_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <random>
#include <system_error>

namespace ebertan::cli {

namespace fs = std::filesystem;

WholeFile::WholeFile(fs::path path, Appears appears) : path_(std::move(path)) {
    std::error_code ignored; // opening the file will tell
    const fs::file_status status = fs::symlink_status(path_, ignored);
    if (appears == Appears::Whole && path_.has_filename() &&
        (!fs::exists(status) || fs::is_regular_file(status))) {
        draft_ = path_;
        draft_ += fmt::format(".{}.part", std::random_device()());
    }
    stream_.open(draft_.empty() ? path_ : draft_, std::ios::binary);
    check();
}

WholeFile::~WholeFile() {
    if (!draft_.empty()) {
        stream_.close();
        std::error_code ignored;
        fs::remove(draft_, ignored);
    }
}

void WholeFile::write(std::string_view bytes) {
    stream_ << bytes;
    check();
}

void WholeFile::flush() {
    stream_.flush();
    check();
}

void WholeFile::finish(std::string_view last_bytes) {
    write(last_bytes);
    stream_.close();
    check();
    if (!draft_.empty()) {
        fs::rename(draft_, path_);
        draft_.clear();
    }
}

void WholeFile::check() const {
    if (stream_.fail()) {
        const int cause = errno;
        throw std::system_error(cause, std::generic_category(), path_.string() + ": cannot be written");
    }
}

void write_whole_file(const fs::path& path, std::string_view bytes) {
    WholeFile(path).finish(bytes);
}

bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored);
}

void check_replaceable(const fs::path& path) {
    if (is_stream(path)) {
        throw std::runtime_error(path.string() + ": cannot be written: it is not a plain file");
    }
    std::error_code ignored;
    const fs::path target = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path) : path;
    if (!fs::is_symlink(target, ignored)) { // or else it leads nowhere yet, and opening it would make a file
        const WholeFile draft(target);
    }
}

} // namespace ebertan::cli
