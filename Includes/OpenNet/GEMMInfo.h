#pragma once

#include <OpenNet/Status.h>
#include <OpenNet/TensorInfo.h>

namespace OpenNet
{

class Processor;

/// A is cut into blocks of m0 rows by k0 columns, and v0 blocks, one below the other, share a reshaped row.
/// The multiply needs `transpose` false.
struct GEMMLHSMatrixInfo
{
    unsigned int m0 = 1;
    unsigned int k0 = 1;
    unsigned int v0 = 1;
    bool transpose = true;
    bool interleave = true;

    bool operator==(const GEMMLHSMatrixInfo&) const = default;
};

/// B is cut into blocks of k0 rows by n0 columns, and h0 blocks, side by side, share a reshaped row.
/// The multiply needs `transpose` true.
struct GEMMRHSMatrixInfo
{
    unsigned int n0 = 1;
    unsigned int k0 = 1;
    unsigned int h0 = 1;
    bool transpose = true;
    bool interleave = true;

    bool operator==(const GEMMRHSMatrixInfo&) const = default;
};

/// The sizes before reshaping: A is {k, m} and B is {n, k}.
class GEMMReshapeInfo
{
public:
    /// With a depth D other than 0, the product is {n, m / D, D, batches}. The other options have no effect here.
    GEMMReshapeInfo(int m = 1, int n = 1, int k = 1, int multTranspose1xWWidth = 1, int multInterleave4x4Height = 1,
                    int depthOutputGemm3d = 0, bool reinterpretInputAs3d = false, bool broadcastBias = false)
        : mM(m), mN(n), mK(k), mWidth(multTranspose1xWWidth), mHeight(multInterleave4x4Height),
          mDepth(depthOutputGemm3d), mInputAs3d(reinterpretInputAs3d), mBroadcastBias(broadcastBias)
    {
    }

    int m() const { return mM; }
    int n() const { return mN; }
    int k() const { return mK; }
    int mult_transpose1xW_width() const { return mWidth; }
    int mult_interleave4x4_height() const { return mHeight; }
    int depth_output_gemm3d() const { return mDepth; }
    bool reinterpret_input_as_3d() const { return mInputAs3d; }
    bool broadcast_bias() const { return mBroadcastBias; }

private:
    int mM;
    int mN;
    int mK;
    int mWidth;
    int mHeight;
    int mDepth;
    bool mInputAs3d;
    bool mBroadcastBias;
};

/// The blocks that the device's tuned multiply is written for. Any other valid blocks run the portable one.
/// Any thread may call it.
OPEN_NET_PUBLIC Status GEMM_GetBestBlocks(const Processor* processor, GEMMLHSMatrixInfo* lhs, GEMMRHSMatrixInfo* rhs);

}
