//===- OutputFiles.cpp - Replaces all files or none -----------------------===//

#include "Tools/OutputFiles.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"

#include <map>
#include <unistd.h>

using namespace llvm;
using namespace mlir::kerf;
namespace fs = llvm::sys::fs;

static Error cannotWrite(const OutputFile &file, const Twine &reason) {
  return createStringError("cannot write '" + file.path + "': " + reason);
}

static Error check(const OutputFile &file, std::error_code code) {
  return code ? cannotWrite(file, code.message()) : Error::success();
}

static Error fill(const OutputFile &file, StringRef path,
                  fs::CreationDisposition disposition) {
  std::error_code code;
  raw_fd_ostream os(path, code, disposition);
  if (code)
    return check(file, code);
  Error error = file.write(os);
  // Some file systems only find out on closing that they are full.
  if (path == "-")
    os.flush();
  else
    os.close();
  code = os.error();
  // A stream aborts if it is destroyed with an error.
  os.clear_error();
  return error ? std::move(error) : check(file, code);
}

static bool isStandardOutput(const fs::file_status &status) {
  fs::file_status output;
  return fs::exists(status) && !fs::status(STDOUT_FILENO, output) &&
         fs::equivalent(status, output);
}

/// Returns the file that `path` leads to, so that a link to it stays a link.
/// Returns nothing for a link that leads to no name.
static ErrorOr<std::string> resolve(StringRef path) {
  SmallString<128> resolved;
  std::error_code code = fs::real_path(path, resolved);
  if (!code)
    return std::string(resolved);
  if (fs::is_symlink_file(path))
    return std::string();
  if (code != std::errc::no_such_file_or_directory)
    return code;
  StringRef parent = sys::path::parent_path(path);
  if ((code = fs::real_path(parent.empty() ? "." : parent, resolved)))
    return code;
  sys::path::append(resolved, sys::path::filename(path));
  return std::string(resolved);
}

namespace {
/// A file that is written beside its destination, and removed unless it takes
/// that place. `fs::TempFile` would read a '%' in the folder as a wildcard.
class StagedFile {
public:
  StagedFile(const OutputFile &file, StringRef destination)
      : file(file), path(sys::path::parent_path(destination)) {
    SmallString<32> name;
    fs::createUniquePath(".kerf-%%%%%%%%%%%%%%%%", name,
                         /*MakeAbsolute=*/false);
    sys::path::append(path, name);
    remover.setFile(path);
    sys::RemoveFileOnSignal(path);
  }
  StagedFile(const StagedFile &) = delete;
  ~StagedFile() { sys::DontRemoveFileOnSignal(path); }

  Error write(const fs::file_status &replaced) const {
    if (Error error = fill(file, path, fs::CD_CreateNew))
      return error;
    if (!fs::exists(replaced))
      return Error::success();
    return check(file, fs::setPermissions(path, replaced.permissions()));
  }

  Error moveTo(StringRef destination) const {
    return check(file, fs::rename(path, destination));
  }

private:
  const OutputFile &file;
  SmallString<128> path;
  FileRemover remover;
};
} // namespace

Error mlir::kerf::checkSourceIsKept(StringRef source,
                                    ArrayRef<std::string> outputs) {
  for (const std::string &path : outputs)
    if (fs::is_regular_file(path) && fs::equivalent(source, path))
      return cannotWrite({path, nullptr}, "it is the file being compiled");
  return Error::success();
}

Error mlir::kerf::writeOutputFiles(ArrayRef<OutputFile> files) {
  std::map<std::string, StagedFile> staged;
  SmallVector<std::pair<const OutputFile *, StringRef>> inPlace;
  for (const OutputFile &file : files) {
    if (file.path.empty())
      return cannotWrite(file, "the name is empty");
    fs::file_status status;
    bool exists = !fs::status(file.path, status);
    if (file.path == "-" || isStandardOutput(status)) {
      inPlace.emplace_back(&file, "-");
      continue;
    }
    if (fs::is_directory(status))
      return cannotWrite(file, "it is a directory");
    ErrorOr<std::string> path = resolve(file.path);
    if (!path)
      return check(file, path.getError());
    if (path->empty() || (exists && !fs::is_regular_file(status))) {
      inPlace.emplace_back(&file, file.path);
      continue;
    }
    auto [entry, isNew] = staged.try_emplace(*path, file, *path);
    if (!isNew)
      return cannotWrite(file, "it is named as two outputs");
    if (Error error = entry->second.write(status))
      return error;
  }

  for (auto [file, path] : inPlace)
    if (Error error = fill(*file, path, fs::CD_CreateAlways))
      return error;
  for (const auto &[path, file] : staged)
    if (Error error = file.moveTo(path))
      return error;
  return Error::success();
}
