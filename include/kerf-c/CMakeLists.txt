kerf_tablegen(../kerf/Conversion/Passes.td ConversionPasses.h.inc
  -gen-pass-capi-header --prefix KerfConversion)
kerf_tablegen(../kerf/Dialect/Kerf/Transforms/Passes.td TransformsPasses.h.inc
  -gen-pass-capi-header --prefix KerfTransforms)
