"
I report an object or a schema for which a JSON reader or writer has no mapping.
"
Class {
	#name : 'NeoJSONMappingNotFound',
	#superclass : 'Error',
	#category : 'JSON',
	#package : 'JSON'
}
