"
A date that does not exist, or text that is no date.
"
Class {
	#name : 'DateError',
	#superclass : 'Error',
	#category : 'Time',
	#package : 'Time'
}
