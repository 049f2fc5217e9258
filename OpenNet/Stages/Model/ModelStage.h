#pragma once

#include "OpenNet/Model/Snapshot.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Gathers the inputs of the selected packets into rows, runs a model or a kernel group on them, and gives each packet
/// its class. With `keepsInputs`, observers can read the rows.
std::shared_ptr<const Stage> MakeModelStage(ModelSnapshot model, bool keepsInputs);

/// Stands in for a model, so that rows of that size are gathered and nothing is computed from them.
ModelSnapshot RowsWithoutModel(unsigned size, Model::InputFrom from);

}
