"
I am the encoder for UTF-8. Sending utf8Encoded to a string, or utf8Decoded to bytes, does the same.
"
Class {
	#name : 'ZnUTF8Encoder',
	#superclass : 'ZnCharacterEncoder',
	#category : 'Encodings',
	#package : 'Encodings'
}
