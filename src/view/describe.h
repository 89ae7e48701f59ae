/* Cards and classes, written out for the model. Every description ends in a line end. */
#pragma once

#include "world/world.h"

/* card 3, widget Counter “Counter”: a counter at 7. This and the next two run Smalltalk. */
void loam_describe_card (GString *out, LoamWorld *world, gint64 card);
/* That line without what follows the title. */
void loam_describe_card_title (GString *out, LoamWorld *world, gint64 card);
/* The first, with its place and its slots, and what it shows; in about that many bytes. */
void loam_describe_card_fully (GString *out, LoamWorld *world, gint64 card, gsize room);

/* As Tonel that could be loaded again. */
void loam_describe_method (GString *out, const StMethod *method);
void loam_describe_class (GString *out, StVm *vm, StClass *klass);
/* Comment, header and public selectors, without the methods' bodies. */
void loam_describe_protocol (GString *out, StVm *vm, StClass *klass);
/* On one line: its name and the start of its comment. */
void loam_describe_class_briefly (GString *out, const StClass *klass);
