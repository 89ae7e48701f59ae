"
I report bytes that are not text in the encoding that was asked for, or a character that the encoding does not have.
"
Class {
	#name : 'ZnCharacterEncodingError',
	#superclass : 'Error',
	#category : 'Encodings',
	#package : 'Encodings'
}
