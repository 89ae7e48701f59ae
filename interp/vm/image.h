/* The kernel image: what st-build-kernel makes of the kernel's Tonel files.
 *
 * It is read in place. Starting a VM makes the classes, and a method is loaded when it is first
 * sent, so start-up does not grow with the library. Numbers are offsets from the image's start. A
 * list of names is a run of strings that ends in an empty one. */
#pragma once

#include <glib.h>

typedef struct {
  guint32 selector;
  guint32 source;
  guint32 protocol;
  guint32 unit;
} StImageMethod;

typedef struct {
  guint32 slots;   /* Names. */
  guint32 methods; /* StImageMethod, sorted by selector. */
  guint32 n_methods;
} StImageSide;

typedef struct {
  guint32 name;
  guint32 superclass; /* Empty for the root. */
  guint32 package;
  guint32 comment;
  guint32 type;            /* Empty to inherit. */
  guint32 class_variables; /* Names. */
  StImageSide sides[2];    /* Instance, class. */
} StImageClass;

/* At the very start. Each class comes after its superclass. */
typedef struct {
  guint32 classes;
  guint32 n_classes;
} StImage;
