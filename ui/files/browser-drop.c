/* Drops from web browsers, and of text. A browser offers one thing in many types at once, and only
 * several of them together say what it is, so each useful one is read before anything is added. */
#include <glib/gi18n.h>

#include "base/toasts.h"
#include "base/util.h"
#include "files/intake-private.h"
#include "files/streams.h"

typedef enum { PICTURE, CONTENTS, MOZILLA_URL, NETSCAPE_URL, URI_LIST, HTML, TEXT, N_OFFERS } Offer;

/* How the types of each offer begin, the best first. Chromium gives a picture's bytes as the
 * contents of a file, in a type that ends in the file's name. */
static const char *const prefixes[N_OFFERS][4] = {
  [PICTURE] = { "image/png", "image/jpeg", "image/" },
  [CONTENTS] = { "application/octet-stream" },
  [MOZILLA_URL] = { "text/x-moz-url" },
  [NETSCAPE_URL] = { "_NETSCAPE_URL" },
  [URI_LIST] = { "text/uri-list" },
  [HTML] = { "text/html" },
  [TEXT] = { "text/plain;charset=utf-8", "text/plain" },
};

typedef struct {
  LoamIntake *intake;
  GdkDrop *drop;
  LoamDestination to;
  Offer next;
  GBytes *bytes[N_OFFERS]; /* NULL for what was not offered, or came empty. */
  GError *error;           /* The first failure to read one. */
} Dropped;

/* Of the types with one prefix the shortest wins, so that "text/x-moz-url-desc" never does. */
static const char *
find_type (GdkDrop *drop, Offer offer)
{
  const char *const *types = gdk_content_formats_get_mime_types (gdk_drop_get_formats (drop), NULL);
  const char *best = NULL;

  for (const char *const *prefix = prefixes[offer]; *prefix && !best; prefix++)
    for (const char *const *type = types; type && *type; type++)
      if (g_str_has_prefix (*type, *prefix) && (!best || strlen (*type) < strlen (best)))
        best = *type;
  return best;
}

gboolean
loam_is_browser_drop (GdkDrop *drop)
{
  /* What is dragged within Loam is for its cards, and a sandbox gets files only from the portal. */
  if (gdk_drop_get_drag (drop)
      || gdk_content_formats_contain_mime_type (gdk_drop_get_formats (drop),
                                                "application/vnd.portal.filetransfer"))
    return FALSE;
  return find_type (drop, MOZILLA_URL) || find_type (drop, NETSCAPE_URL) || find_type (drop, HTML)
         || (find_type (drop, TEXT) && !find_type (drop, URI_LIST) && !find_type (drop, PICTURE));
}

/* ---- What was dropped ---- */

/* Browsers send some types in UTF-16, with a byte order mark or without. Never NULL. */
static char *
decode (GBytes *bytes)
{
  gsize size = 0;
  const char *data = bytes ? g_bytes_get_data (bytes, &size) : "";
  gboolean has_mark = size >= 2 && memcmp (data, "\xFF\xFE", 2) == 0;
  char *text = NULL;

  if (has_mark || (size > 2 && data[1] == '\0'))
    text = g_convert (data + 2 * has_mark, (gssize) (size - 2 * has_mark), "UTF-8", "UTF-16LE",
                      NULL, NULL, NULL);
  return text ? text : g_utf8_make_valid (data, (gssize) strnlen (data, size));
}

/* Its address on the first line, and perhaps its title on the second. */
static GStrv
read_link (const Dropped *dropped)
{
  GBytes *const *bytes = dropped->bytes;
  g_autofree char *text = decode (bytes[MOZILLA_URL] ? bytes[MOZILLA_URL] : bytes[NETSCAPE_URL]);
  GStrv lines = g_strsplit (g_strstrip (text), "\n", 3);

  for (GStrv line = lines; *line; line++)
    g_strstrip (*line);
  return lines;
}

/* The address of the first picture in the HTML, or NULL. */
static char *
find_picture_address (const Dropped *dropped)
{
  g_autoptr (GRegex) source =
      g_regex_new ("<img\\b[^>]*?\\ssrc=\"([^\"]*+)", G_REGEX_CASELESS, 0, NULL);
  g_autofree char *html = decode (dropped->bytes[HTML]);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (source, html, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static gboolean
receive_files (const Dropped *dropped, GStrv uris)
{
  g_autoslist (GFile) files = NULL;

  for (GStrv uri = uris; *uri; uri++)
    if (loam_is_file_address (*uri))
      files = g_slist_append (files, g_file_new_for_uri (*uri));
  if (files)
    loam_intake_receive_files (dropped->intake, files, &dropped->to);
  return files != NULL;
}

/* A picture may be inside a link, and then the address that was dropped is not its own. */
static void
receive_link (const Dropped *dropped, const char *uri, const char *title, const char *picture)
{
  gboolean is_inline = picture && g_str_has_prefix (picture, "data:image/");

  loam_intake_receive_address (dropped->intake, is_inline ? picture : uri, title, &dropped->to);
  if (picture && !is_inline && !g_str_has_prefix (uri, "data:"))
    loam_toast_show_text (GTK_WIDGET (dropped->intake),
                          _ ("The browser gave only a link. Copy the picture and paste it here."));
}

static void
receive (const Dropped *dropped)
{
  Offer offer = dropped->bytes[PICTURE] ? PICTURE : CONTENTS;
  g_autofree char *list = decode (dropped->bytes[URI_LIST]);
  g_autofree char *text = decode (dropped->bytes[TEXT]);
  g_autofree char *picture = find_picture_address (dropped);
  g_auto (GStrv) uris = g_uri_list_extract_uris (list);
  g_auto (GStrv) link = read_link (dropped);
  const char *uri = link[0] ? link[0] : uris[0];

  if (dropped->bytes[offer])
    loam_intake_receive_picture (dropped->intake, dropped->bytes[offer],
                                 find_type (dropped->drop, offer), picture ? picture : uri,
                                 &dropped->to);
  else if (receive_files (dropped, uris))
    return;
  else if (uri || (picture && loam_is_blank (text)))
    receive_link (dropped, uri ? uri : picture, link[0] ? link[1] : NULL, picture);
  else if (dropped->error && loam_is_blank (text))
    loam_toast_show_text (GTK_WIDGET (dropped->intake), dropped->error->message);
  else
    loam_intake_receive_text (dropped->intake, text, &dropped->to);
}

/* ---- Reading ---- */

static void read_next (Dropped *dropped);

static void
finish (Dropped *dropped)
{
  gboolean is_open = !g_cancellable_is_cancelled (dropped->intake->closing);

  if (is_open)
    receive (dropped);
  gdk_drop_finish (dropped->drop, is_open ? GDK_ACTION_COPY : 0);
  for (Offer offer = 0; offer < N_OFFERS; offer++)
    g_clear_pointer (&dropped->bytes[offer], g_bytes_unref);
  g_clear_error (&dropped->error);
  g_object_unref (dropped->drop);
  g_object_unref (dropped->intake);
  g_free (dropped);
}

static void
offer_read (GObject *source, GAsyncResult *result, gpointer data)
{
  Dropped *dropped = data;
  g_autoptr (GBytes) bytes =
      loam_stream_read_all_finish (result, dropped->error ? NULL : &dropped->error);

  if (bytes && g_bytes_get_size (bytes) > 0)
    dropped->bytes[dropped->next] = g_steal_pointer (&bytes);
  dropped->next++;
  read_next (dropped);
}

static void
offer_opened (GObject *drop, GAsyncResult *result, gpointer data)
{
  Dropped *dropped = data;
  g_autoptr (GInputStream) stream = gdk_drop_read_finish (GDK_DROP (drop), result, NULL, NULL);

  if (stream) {
    loam_stream_read_all (stream, dropped->intake->closing, offer_read, dropped);
  } else {
    dropped->next++;
    read_next (dropped);
  }
}

static void
read_next (Dropped *dropped)
{
  const char *type = NULL;

  while (dropped->next < N_OFFERS && !(type = find_type (dropped->drop, dropped->next)))
    dropped->next++;
  if (type && !g_cancellable_is_cancelled (dropped->intake->closing))
    gdk_drop_read_async (dropped->drop, (const char *[]){ type, NULL }, G_PRIORITY_DEFAULT,
                         dropped->intake->closing, offer_opened, dropped);
  else
    finish (dropped);
}

/* ---- The target ---- */

static gboolean
is_accepted (GtkDropTargetAsync *target, GdkDrop *drop)
{
  return loam_is_browser_drop (drop) && (gdk_drop_get_actions (drop) & GDK_ACTION_COPY);
}

static GdkDragAction
drag_moved (LoamIntake *self, GdkDrop *drop, double x, double y)
{
  loam_intake_show_drop (self, &(LoamDestination){ 0 });
  return GDK_ACTION_COPY;
}

static void
drag_left (LoamIntake *self)
{
  loam_intake_show_drop (self, NULL);
}

static gboolean
let_go (LoamIntake *self, GdkDrop *drop, double x, double y)
{
  Dropped dropped = { g_object_ref (self), g_object_ref (drop),
                      loam_intake_get_destination (self, x, y) };

  drag_left (self);
  read_next (g_memdup2 (&dropped, sizeof dropped));
  return TRUE;
}

void
loam_intake_accept_browser_drops (LoamIntake *self, GtkWidget *overlay)
{
  GtkDropTargetAsync *target = gtk_drop_target_async_new (NULL, GDK_ACTION_COPY);

  g_signal_connect (target, "accept", G_CALLBACK (is_accepted), NULL);
  g_signal_connect_object (target, "drag-enter", G_CALLBACK (drag_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drag-motion", G_CALLBACK (drag_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drag-leave", G_CALLBACK (drag_left), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (let_go), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (overlay, GTK_EVENT_CONTROLLER (target));
}
