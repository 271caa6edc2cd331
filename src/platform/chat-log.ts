/** The typings for 13 leave this method out. */
declare class TypedChatLog extends foundry.applications.sidebar.tabs.ChatLog {
  updateMessage(message: ChatMessage.Implementation, options?: object): Promise<void>;
}

export const ChatLog = foundry.applications.sidebar.tabs.ChatLog as typeof TypedChatLog;
