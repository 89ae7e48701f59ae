/* A picture that goes with a message of the user's. */
#pragma once

#include <glib.h>

typedef struct {
  const char *media_type;
  char *url;          /* A data: URL. */
  const char *base64; /* The end of that. */
} LoamPicture;

/* From a PNG or a JPEG that is already within the providers' limits. */
LoamPicture *loam_picture_new (GBytes *bytes);
void loam_picture_free (LoamPicture *picture);

/* A request's body with each of those LoamPictures replaced by a remark, for logs and estimates. */
char *loam_pictures_leave_out (const GPtrArray *pictures, const char *body);
