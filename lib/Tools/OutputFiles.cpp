//===- OutputFiles.cpp - Replaces files all together, or not at all -------===//

#include "Tools/OutputFiles.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace mlir::kerf;
namespace fs = llvm::sys::fs;

static Error cannotWrite(const OutputFile &file, const Twine &reason) {
  return createStringError("cannot write '" + file.path + "': " + reason);
}

static Error fill(const OutputFile &file, raw_fd_ostream &os) {
  Error error = file.write(os);
  os.flush();
  std::error_code code = os.error();
  // A stream aborts if it is destroyed with an error.
  os.clear_error();
  if (error || !code)
    return error;
  return cannotWrite(file, code.message());
}

static Error writeInPlace(const OutputFile &file) {
  std::error_code code;
  raw_fd_ostream os(file.path, code);
  return code ? cannotWrite(file, code.message()) : fill(file, os);
}

/// Returns the file that `path` leads to, so that a link to it stays a link.
static ErrorOr<std::string> resolve(StringRef path) {
  SmallString<128> resolved;
  if (!fs::real_path(path, resolved))
    return std::string(resolved);
  StringRef parent = sys::path::parent_path(path);
  if (std::error_code code =
          fs::real_path(parent.empty() ? "." : parent, resolved))
    return code;
  sys::path::append(resolved, sys::path::filename(path));
  return std::string(resolved);
}

Error mlir::kerf::writeOutputFiles(ArrayRef<OutputFile> files) {
  std::vector<std::pair<fs::TempFile, std::string>> staged;
  scope_exit discard([&] {
    for (auto &[temporary, path] : staged)
      consumeError(temporary.discard());
  });

  SmallVector<const OutputFile *> inPlace;
  StringSet<> paths;
  for (const OutputFile &file : files) {
    fs::file_status status;
    bool exists = !fs::status(file.path, status);
    if (exists && fs::is_directory(status))
      return cannotWrite(file, "it is a directory");
    if (file.path == "-" || (exists && !fs::is_regular_file(status))) {
      inPlace.push_back(&file);
      continue;
    }
    ErrorOr<std::string> path = resolve(file.path);
    if (!path)
      return cannotWrite(file, path.getError().message());
    if (!paths.insert(*path).second)
      return cannotWrite(file, "it is named as two outputs");
    Expected<fs::TempFile> temporary =
        fs::TempFile::create(sys::path::parent_path(*path) + "/.kerf-%%%%%%%%");
    if (!temporary)
      return cannotWrite(file, toString(temporary.takeError()));
    int descriptor = staged.emplace_back(std::move(*temporary), *path).first.FD;
    if (exists)
      if (std::error_code code =
              fs::setPermissions(descriptor, status.permissions()))
        return cannotWrite(file, code.message());
    raw_fd_ostream os(descriptor, /*shouldClose=*/false);
    if (Error error = fill(file, os))
      return error;
  }

  for (const OutputFile *file : inPlace)
    if (Error error = writeInPlace(*file))
      return error;
  for (auto &[temporary, path] : staged)
    if (Error error = temporary.keep(path))
      return createFileError(path, std::move(error));
  return Error::success();
}
