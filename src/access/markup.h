/* XML, HTML and XPath for Smalltalk, on libxml2. Nothing here loads anything: a document that
 * declares an entity is refused, and a DTD is never fetched. */
#pragma once

#include "st.h"

extern const StPrimitive loam_markup_primitives[];
