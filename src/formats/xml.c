/* libxml2's SAX parser, with no more of it than a workbook needs. A tree of a large sheet would
 * take gigabytes. */
#include "config.h"

#include "formats/xlsx.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

#define CHUNK 65536

struct LoamXml {
  const LoamXmlHandler *handler;
  gpointer data;
  xmlParserCtxt *parser;
  const xmlChar **attributes; /* five each: name, prefix, namespace, value and its end */
  int n_attributes;
  GString *attribute;
  GString *text;
  gboolean has_dtd;
  GError *error;
};

const char *
loam_xml_attribute (LoamXml *xml, const char *name)
{
  for (gsize i = 0; i < (gsize) xml->n_attributes; i++) {
    const char **found = (const char **) &xml->attributes[5 * i];

    if (strcmp (found[0], name) == 0) {
      g_string_truncate (xml->attribute, 0);
      return g_string_append_len (xml->attribute, found[3], found[4] - found[3])->str;
    }
  }
  return "";
}

guint
loam_xml_number (LoamXml *xml, const char *name)
{
  return (guint) strtoul (loam_xml_attribute (xml, name), NULL, 10);
}

GError **
loam_xml_error (LoamXml *xml)
{
  return &xml->error;
}

static void
on_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
          const xmlChar **attributes)
{
  LoamXml *xml = data;

  xml->attributes = attributes;
  xml->n_attributes = n_attributes;
  g_string_truncate (xml->text, 0);
  if (!xml->error)
    xml->handler->start (xml, (const char *) name, xml->data);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  LoamXml *xml = data;

  if (!xml->error && xml->handler->end)
    xml->handler->end (xml, (const char *) name, xml->text, xml->data);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  LoamXml *xml = data;

  g_string_append_len (xml->text, (const char *) text, length);
}

static void
on_dtd (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  LoamXml *xml = data;

  xml->has_dtd = TRUE;
  xmlStopParser (xml->parser);
}

static gboolean
feed (LoamXml *xml, const GString *document, GCancellable *cancellable)
{
  gsize size = document->len;
  const char *bytes = document->str;

  for (gsize at = 0; at < size && !xml->error; at += CHUNK) {
    xmlParseChunk (xml->parser, bytes + at, (int) MIN (CHUNK, size - at), at + CHUNK >= size);
    if (!xml->parser->wellFormed || xml->has_dtd)
      return FALSE;
    if (!xml->error)
      g_cancellable_set_error_if_cancelled (cancellable, &xml->error);
  }
  return size > 0 && !xml->error;
}

gboolean
loam_xml_parse (const GString *document, const char *path, const LoamXmlHandler *handler,
                gpointer data, GCancellable *cancellable, GError **error)
{
  xmlSAXHandler sax = { .initialized = XML_SAX2_MAGIC,
                        .startElementNs = on_start,
                        .endElementNs = on_end,
                        .characters = on_text,
                        .cdataBlock = on_text,
                        .ignorableWhitespace = on_text,
                        .internalSubset = on_dtd };
  g_autoptr (GString) attribute = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  LoamXml xml = { handler, data, .attribute = attribute, .text = text };
  gboolean is_read = FALSE;

  if (document) {
    xmlInitParser ();
    xml.parser = xmlCreatePushParserCtxt (&sax, &xml, NULL, 0, NULL);
    /* Without NOENT, an ampersand in an attribute stays escaped. */
    xmlCtxtUseOptions (xml.parser,
                       XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    is_read = feed (&xml, document, cancellable);
    xmlFreeParserCtxt (xml.parser);
  }
  if (xml.error)
    g_propagate_error (error, xml.error);
  else if (!is_read)
    return loam_table_fail (error, BROKEN, _ ("its part “%s” is missing or damaged."), path);
  return is_read;
}
