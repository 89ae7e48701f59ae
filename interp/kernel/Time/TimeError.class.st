"
A time of day that does not exist, or text that is no time or duration.
"
Class {
	#name : 'TimeError',
	#superclass : 'Error',
	#category : 'Time',
	#package : 'Time'
}
