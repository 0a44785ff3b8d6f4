//===- ArmNNSlice.h - One strided slice in the real Arm NN ------*- C++ -*-===//
//
// For the tests and the benchmark. Kerf itself does not link Arm NN.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_UTILS_ARMNNSLICE_H
#define KERF_UTILS_ARMNNSLICE_H

#include <armnn/ArmNN.hpp>

#include <vector>

class ArmNNSlice {
public:
  /// Throws if Arm NN refuses the descriptor.
  ArmNNSlice(int elementBytes, const std::vector<unsigned> &inputShape,
             const std::vector<unsigned> &resultShape,
             const std::vector<int> &begin, const std::vector<int> &end,
             const std::vector<int> &stride, int beginMask, int endMask,
             int shrinkAxisMask)
      : runtime(armnn::IRuntime::Create({})),
        input(describe(inputShape, elementBytes)),
        result(describe(resultShape, elementBytes)) {
    armnn::StridedSliceDescriptor descriptor(begin, end, stride);
    descriptor.m_BeginMask = beginMask;
    descriptor.m_EndMask = endMask;
    descriptor.m_ShrinkAxisMask = shrinkAxisMask;

    armnn::INetworkPtr network = armnn::INetwork::Create();
    armnn::IOutputSlot &source = network->AddInputLayer(0)->GetOutputSlot(0);
    armnn::IConnectableLayer *slice = network->AddStridedSliceLayer(descriptor);
    source.SetTensorInfo(input);
    source.Connect(slice->GetInputSlot(0));
    slice->GetOutputSlot(0).SetTensorInfo(result);
    slice->GetOutputSlot(0).Connect(
        network->AddOutputLayer(0)->GetInputSlot(0));
    isLoaded = runtime->LoadNetwork(
                   id, armnn::Optimize(*network, {armnn::Compute::CpuRef},
                                       runtime->GetDeviceSpec())) ==
               armnn::Status::Success;
  }

  bool run(const void *inputData, void *resultData) {
    return isLoaded && runtime->EnqueueWorkload(
                           id, {{0, armnn::ConstTensor(input, inputData)}},
                           {{0, armnn::Tensor(result, resultData)}}) ==
                           armnn::Status::Success;
  }

private:
  static armnn::TensorInfo describe(const std::vector<unsigned> &shape,
                                    int elementBytes) {
    armnn::DataType type = armnn::DataType::Float32;
    if (elementBytes < 4)
      type = elementBytes == 1 ? armnn::DataType::QAsymmU8
                               : armnn::DataType::QSymmS16;
    return {unsigned(shape.size()), shape.data(), type,
            /*quantizationScale=*/1};
  }

  armnn::IRuntimePtr runtime;
  armnn::TensorInfo input;
  armnn::TensorInfo result;
  armnn::NetworkId id = 0;
  bool isLoaded = false;
};

#endif // KERF_UTILS_ARMNNSLICE_H
