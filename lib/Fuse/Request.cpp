//===- Request.cpp - Takes a request through one op -----------------------===//

#include "Fuse/Request.h"

using namespace mlir;
using namespace mlir::kerf;
using lattice::Point;
using lattice::Selection;
using Form = Request::Form;
using Kind = Movement::Kind;

static Selection flattenDest(const Selection &selection, const Point &shape) {
  if (selection.destOrigin.size() != shape.size())
    return selection;
  return selection.invert().flatten(shape).invert();
}

/// Gives a flat selection coordinates, which suit any layout, unless that would
/// cut it.
static Selection preferCoordinates(const Selection &flat, const Point &shape) {
  std::optional<std::vector<Selection>> shaped =
      flat.unflatten(shape, /*limit=*/1);
  return shaped ? shaped->front() : flat;
}

/// Returns `request` with another selection, whose first source is in `form`.
static Request withSelection(const Request &request, Form form,
                             Selection selection) {
  Request other{request.dest, request.loc, request.reads, std::move(selection),
                request.recipe};
  other.reads.front().form = form;
  return other;
}

/// Spells out a request for all of a tensor of `shape`.
static Request selectWhole(const Request &request, const Point &shape,
                           ArrayRef<size_t> cutAxes = {}) {
  request.dest->shape = shape;
  return withSelection(request, Form::Shaped,
                       Selection::getWhole(shape, cutAxes));
}

static void findCutAxes(const Node &node, SmallVectorImpl<size_t> &axes) {
  if (node.kind == Kind::Join)
    axes.push_back(node.axis);
  for (const Node &part : node.parts)
    findCutAxes(part, axes);
}

void Request::focus(size_t read) {
  std::swap(reads.front(), reads[read]);
  selection.focus(read);
}

/// Leaves one of the reads that take the same elements.
static void mergeEqualReads(Request &request) {
  if (request.reads.size() == 1)
    return;
  SmallVector<size_t> distinct;
  SmallVector<Request::Read, 1> all = std::exchange(request.reads, {});
  for (size_t i : llvm::seq(all.size())) {
    const size_t *same = llvm::find_if(distinct, [&](size_t j) {
      return all[i].source == all[j].source && all[i].form == all[j].form &&
             request.selection.getSource(i) == request.selection.getSource(j);
    });
    if (same != distinct.end()) {
      request.recipe.equate(all[i].variable, all[*same].variable);
      request.reads[same - distinct.begin()].isIndex |= all[i].isIndex;
      continue;
    }
    distinct.push_back(i);
    request.reads.push_back(all[i]);
  }
  request.selection.keepSources(distinct);
}

/// Takes the first read through a read, an alias or a fill.
static void enter(Request &request, const Node &leaf) {
  request.reads.front().source = leaf.source;
  request.reads.front().isIndex |= leaf.isIndex;
  Selection &selection = request.selection;
  if (leaf.kind == Kind::Read)
    selection = selection.through(leaf.map);
  if (leaf.kind == Kind::Fill) {
    selection =
        selection.through({{}, std::vector<Point>(selection.origin.size())});
    request.reads.front().form = Form::Shaped;
  }
}

/// Takes the first read through `map`, whose picks the selection already has.
static void enterMap(Request &request, const Node &map, unsigned firstPick) {
  Request::Read result = request.reads.front();
  SmallVector<Variable, 2> variables =
      request.recipe.define(result.variable, map, firstPick);
  for (size_t i : llvm::seq<size_t>(1, map.parts.size())) {
    request.selection.addSource(request.selection.getSource(0));
    request.reads.push_back(
        {result.source, result.form, variables[i], result.isIndex});
    request.focus(request.reads.size() - 1);
    enter(request, map.parts[i]);
    request.focus(request.reads.size() - 1);
  }
  request.reads.front().variable = variables.front();
  enter(request, map.parts.front());
}

/// Turns the request for all of a scatter into one for its updates.
static void enterScatter(Request &request, const Node &scatter) {
  const Node &updates = scatter.parts.front();
  Selection box = Selection::getWhole(updates.shape);
  unsigned firstPick = box.addPicks(updates.picks);
  // Each side of the selection gets its coordinates from those of the box.
  Selection placed = box.through(scatter.map);
  box.destOrigin = placed.origin;
  for (auto [direction, to] :
       llvm::zip_equal(box.directions, placed.directions))
    direction.destStep = to.step;
  request = withSelection(request, Form::Shaped, std::move(box));
  enterMap(request, updates, firstPick);
}

/// Returns true if `node` takes a request in `form` as it is.
static bool accepts(const Node &node, Form form) {
  auto isAlias = [](const Node &part) { return part.kind == Kind::Alias; };
  if (form == Form::Shaped || isAlias(node) || node.kind == Kind::Reshape ||
      node.kind == Kind::Scatter)
    return true;
  if (node.kind == Kind::Map)
    return llvm::all_of(node.parts, isAlias) &&
           (form == Form::Flat || node.parts.size() == 1);
  return node.kind == Kind::Fill && form == Form::Flat;
}

static LogicalResult forwardFlat(const Request &request, const Node &node,
                                 size_t limit, Requests &out) {
  auto attempt = [&](const Selection &flat, size_t maxPieces) {
    size_t size = out.size();
    auto selections = flat.unflatten(node.shape, maxPieces);
    if (selections && llvm::all_of(*selections, [&](const Selection &shaped) {
          return succeeded(withSelection(request, Form::Shaped, shaped)
                               .forward(node, limit, out));
        }))
      return true;
    out.erase(out.begin() + size, out.end());
    return false;
  };
  // With a flat destination, more directions merge, and fewer have to be cut.
  return success(
      attempt(request.selection, /*maxPieces=*/1) ||
      attempt(flattenDest(request.selection, request.dest->shape), limit));
}

LogicalResult Request::forward(const Node &node, size_t limit,
                               Requests &out) const {
  Form form = reads.front().form;
  if (!accepts(node, form)) {
    if (form == Form::Flat)
      return forwardFlat(*this, node, limit, out);
    SmallVector<size_t> cutAxes;
    findCutAxes(node, cutAxes);
    return selectWhole(*this, node.shape, cutAxes).forward(node, limit, out);
  }

  if (node.kind == Kind::Join || node.kind == Kind::Insert) {
    auto pieces = node.kind == Kind::Join
                      ? selection.distribute(node.axis, node.partition, limit)
                      : selection.sieve(node.axis, node.period, limit);
    return success(
        pieces && llvm::all_of(*pieces, [&](auto &piece) {
          return succeeded(
              withSelection(*this, Form::Shaped, std::move(piece.second))
                  .forward(node.parts[piece.first], limit, out));
        }));
  }

  bool reshapes = node.kind == Kind::Reshape;
  dest->isReshaped |= reshapes && form == Form::Whole;
  Request &next = out.emplace_back(
      reshapes && form == Form::Shaped
          ? withSelection(*this, Form::Flat, selection.flatten(node.shape))
          : *this);
  if (node.kind == Kind::Map)
    enterMap(next, node, next.selection.addPicks(node.picks));
  else if (node.kind == Kind::Scatter)
    enterScatter(next, node);
  else
    enter(next, node);
  mergeEqualReads(next);
  return success();
}

bool Request::hasPickedIndex() const {
  return llvm::any_of(llvm::seq(reads.size()), [&](size_t read) {
    return reads[read].isIndex && selection.isPicked(read);
  });
}

void Request::finish(const IndexModel &indices) && {
  if (reads.front().form == Form::Whole)
    *this = selectWhole(*this, indices.getShape(reads.front().source));
  for (size_t read : llvm::seq(reads.size())) {
    if (reads[read].form != Form::Flat)
      continue;
    focus(read);
    selection =
        preferCoordinates(selection, indices.getShape(reads.front().source));
    focus(read);
  }

  auto &[root, destShape, isReshaped] = *dest;
  if (isReshaped || selection.destOrigin.size() != destShape.size())
    selection = preferCoordinates(flattenDest(selection, destShape).invert(),
                                  indices.getShape(root.value))
                    .invert();
  Root::Piece &piece = root.pieces.emplace_back(
      Root::Piece{{}, std::move(selection), std::move(recipe), loc});
  for (const Read &read : reads)
    piece.sources.emplace_back(read.source, read.variable);
}
